package dev.postgame.season.league;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;

/** Adds up results, and ranks the teams. */
public final class LeagueTable {
  /** A row. Teams that no tie-break parts share a rank. */
  public record Place(int rank, String team, double points, ResultCounts counts) {}

  private final Map<String, ResultCounts> totals = new HashMap<>();
  private final Map<String, Map<String, ResultCounts>> byOpponent = new HashMap<>();

  /** Adds the result of one match or series. */
  public void add(List<TeamResult> teams) {
    for (TeamResult own : teams) {
      totals.merge(
          own.team(),
          ResultCounts.of(own.outcome(), own.score(), own.scoreAgainst(teams)),
          ResultCounts::plus);
      for (TeamResult other : teams) {
        if (!other.team().equals(own.team()) && own.outcome().isDecidedAgainst(other.outcome())) {
          byOpponent
              .computeIfAbsent(own.team(), unused -> new HashMap<>())
              .merge(
                  other.team(),
                  ResultCounts.of(own.outcome(), own.score(), other.score()),
                  ResultCounts::plus);
        }
      }
    }
  }

  public ResultCounts counts(String team) {
    return totals.getOrDefault(team, ResultCounts.NONE);
  }

  /** Returns a team's results against each other team, sorted by that team's id. */
  public Map<String, ResultCounts> headToHead(String team) {
    return Collections.unmodifiableMap(new TreeMap<>(byOpponent.getOrDefault(team, Map.of())));
  }

  /** Returns the teams that have a result, the best first. Those that share a rank go by id. */
  public List<Place> places(LeagueRules rules) {
    List<List<String>> groups =
        split(new TreeSet<>(totals.keySet()), team -> rules.points(counts(team)));
    for (TieBreak tieBreak : rules.tieBreaks()) {
      groups = groups.stream().flatMap(level -> split(level, tieBreak, rules).stream()).toList();
    }
    List<Place> places = new ArrayList<>();
    for (List<String> level : groups) {
      int rank = places.size() + 1;
      level.forEach(
          team -> places.add(new Place(rank, team, rules.points(counts(team)), counts(team))));
    }
    return places;
  }

  private List<List<String>> split(List<String> level, TieBreak tieBreak, LeagueRules rules) {
    Set<String> rivals = new HashSet<>(level);
    return split(
        level,
        team -> {
          ResultCounts counts = counts(team);
          double scored = requireNonNullElse(counts.scoreFor(), 0.0);
          return switch (tieBreak) {
            case HEAD_TO_HEAD -> rules.points(against(team, rivals));
            case DIFFERENCE -> scored - requireNonNullElse(counts.scoreAgainst(), 0.0);
            case SCORED -> scored;
            case WINS -> counts.won();
          };
        });
  }

  private ResultCounts against(String team, Set<String> rivals) {
    return headToHead(team).entrySet().stream()
        .filter(opponent -> rivals.contains(opponent.getKey()))
        .map(Map.Entry::getValue)
        .reduce(ResultCounts.NONE, ResultCounts::plus);
  }

  /** Groups teams by a figure, the highest first. */
  private static List<List<String>> split(
      Collection<String> teams, ToDoubleFunction<String> figure) {
    Map<Double, List<String>> groups = new TreeMap<>(Comparator.reverseOrder());
    for (String team : teams) {
      groups.computeIfAbsent(figure.applyAsDouble(team), unused -> new ArrayList<>()).add(team);
    }
    return List.copyOf(groups.values());
  }
}
