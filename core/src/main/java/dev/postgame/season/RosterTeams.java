package dev.postgame.season;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Knows a team that its log does not name by its players: it is the team with whose recent line-up
 * it shares more than half of the larger of the two. Its id is that of its first match and its row
 * there, which lets a correction name it.
 */
final class RosterTeams {

  /** These bound the work for players who are in a new mix every match. */
  private static final int LINEUPS_PER_TEAM = 5;

  private static final int TEAMS_PER_PLAYER = 16;
  private static final int PLAYERS_NAMED = 2;

  private static final class KnownTeam {
    final Deque<Set<String>> lineups = new ArrayDeque<>();
    String id;
    String name;
    boolean named;

    KnownTeam(String id, String name) {
      this.id = id;
      this.name = name;
    }

    /** Returns the share of players in common with the most alike of its line-ups. */
    double likeness(Set<String> players) {
      double best = 0;
      for (Set<String> lineup : lineups) {
        int shared = 0;
        for (String player : players) {
          shared += lineup.contains(player) ? 1 : 0;
        }
        best = Math.max(best, (double) shared / Math.max(players.size(), lineup.size()));
      }
      return best;
    }
  }

  private final Map<String, KnownTeam> byId = new HashMap<>();
  private final Map<String, Deque<KnownTeam>> byPlayer = new HashMap<>();

  /**
   * Returns the matches, which are in the order of play, with an id for each team that has players.
   */
  List<SeasonMatch> identify(List<SeasonMatch> matches) {
    if (matches.stream()
        .flatMap(match -> match.teams().stream())
        .allMatch(team -> team.id() != null)) {
      return matches;
    }
    // A later match may give a team its name, so ids are read only when all have been followed.
    List<Map<String, KnownTeam>> followed = matches.stream().map(this::follow).toList();
    return IntStream.range(0, matches.size())
        .mapToObj(i -> withIds(matches.get(i), followed.get(i)))
        .toList();
  }

  private static SeasonMatch withIds(SeasonMatch match, Map<String, KnownTeam> byRow) {
    List<SeasonMatch.Team> teams = new ArrayList<>();
    for (SeasonMatch.Team team : match.teams()) {
      KnownTeam known = byRow.get(team.row());
      teams.add(known == null || team.id() != null ? team : team.knownAs(known.id, known.name));
    }
    return match.withTeams(teams);
  }

  /** Named teams go first, so that no other can be taken for one of them. */
  private Map<String, KnownTeam> follow(SeasonMatch match) {
    Map<String, KnownTeam> byRow = new HashMap<>();
    for (SeasonMatch.Team team :
        match.teams().stream()
            .sorted(Comparator.comparing(each -> !byId.containsKey(each.id())))
            .toList()) {
      List<SeasonMatch.Player> players = match.playersOf(team);
      Set<String> lineup = new TreeSet<>();
      players.forEach(player -> lineup.add(player.id()));
      String id = team.id();
      if (id != null || !players.isEmpty()) {
        KnownTeam known =
            id != null
                ? named(id, team.name(), lineup, byRow.values())
                : mostAlike(lineup, byRow.values()).orElseGet(() -> founded(match, team, players));
        byRow.put(team.row(), known);
        remember(known, lineup);
      }
    }
    return byRow;
  }

  /** A name that is new goes to the unnamed team that has these players, if there is one. */
  private KnownTeam named(String id, String name, Set<String> lineup, Collection<KnownTeam> taken) {
    KnownTeam known =
        byId.computeIfAbsent(
            id,
            unused ->
                mostAlike(lineup, taken)
                    .filter(team -> !team.named)
                    .orElseGet(() -> new KnownTeam(id, name)));
    known.id = id;
    known.name = name;
    known.named = true;
    return known;
  }

  private Optional<KnownTeam> mostAlike(Set<String> lineup, Collection<KnownTeam> taken) {
    Map<KnownTeam, Integer> members = new LinkedHashMap<>();
    for (String player : lineup) {
      teamsOf(player).forEach(team -> members.merge(team, 1, Integer::sum));
    }
    return members.entrySet().stream()
        .filter(team -> 2 * team.getValue() > lineup.size() && !taken.contains(team.getKey()))
        .map(Map.Entry::getKey)
        .max(Comparator.comparingDouble(team -> team.likeness(lineup)))
        .filter(team -> team.likeness(lineup) > 0.5);
  }

  private KnownTeam founded(
      SeasonMatch match, SeasonMatch.Team team, List<SeasonMatch.Player> players) {
    String plain = match.id() + "/" + team.row();
    String id = plain;
    // Matches may share an id, and even a start.
    for (int tried = 1; byId.containsKey(id); tried++) {
      id =
          tried == 1 && match.startedAt() != null
              ? match.id() + "@" + match.startedAt() + "/" + team.row()
              : plain + "-" + byId.size() + "-" + tried;
    }
    String first =
        players.stream()
            .map(SeasonMatch.Player::name)
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .limit(PLAYERS_NAMED)
            .collect(Collectors.joining(", "));
    int others = players.size() - PLAYERS_NAMED;
    KnownTeam known = new KnownTeam(id, others > 0 ? first + " +" + others : first);
    byId.put(id, known);
    return known;
  }

  private void remember(KnownTeam team, Set<String> lineup) {
    putFirst(team.lineups, lineup, LINEUPS_PER_TEAM);
    lineup.forEach(player -> putFirst(teamsOf(player), team, TEAMS_PER_PLAYER));
  }

  private Deque<KnownTeam> teamsOf(String player) {
    return byPlayer.computeIfAbsent(player, unused -> new ArrayDeque<>());
  }

  private static <T> void putFirst(Deque<T> recent, T item, int most) {
    recent.remove(item);
    recent.addFirst(item);
    if (recent.size() > most) {
      recent.removeLast();
    }
  }
}
