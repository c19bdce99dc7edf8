package dev.postgame.game.robocup.read;

import static dev.postgame.engine.TeamAliases.squash;
import static java.util.Objects.requireNonNull;

import dev.postgame.engine.TeamAliases;
import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows the spellings of a team's name as one team, and the leagues' team numbers. */
public final class TeamNames {
  private static final int MOST_COMPARED = 1000;

  private final TeamAliases aliases;

  /** By squashed spelling, the name that is shown for a team that is in no list. */
  private final Map<String, String> unlisted = new HashMap<>();

  private final Set<String> listed = new TreeSet<>();
  private final Map<String, String> numbered = new HashMap<>();

  /** By name shown, the first file in which it was met. */
  private final Map<String, String> met = new LinkedHashMap<>();

  private TeamNames(TeamAliases given) throws IOException {
    List<List<String>> lines = new ArrayList<>();
    for (List<String> team :
        TeamAliases.rows(requireNonNull(TeamNames.class.getResourceAsStream("teams.txt")), "\\|")) {
      numbered.put(GameSetup.League.SPL + team.get(1), team.get(0));
      numbered.put(GameSetup.League.HSL + team.get(2), team.get(0));
      lines.add(
          Stream.concat(Stream.of(team.get(0)), team.stream().skip(3))
              .filter(cell -> !cell.isEmpty())
              .toList());
    }
    lines.addAll(given.lines());
    aliases = new TeamAliases(lines);
    lines.forEach(line -> listed.add(name(line.get(0))));
  }

  /** Joins the user's spellings to the built-in list, whose teams keep their names. */
  public static TeamNames load(TeamAliases given) {
    try {
      return new TeamNames(given);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Takes note of a spelling in the archive. The first one of an unlisted team is the one shown.
   */
  public void meet(String spelling, String file) {
    unlisted.putIfAbsent(squash(spelling), name(spelling));
    met.putIfAbsent(name(spelling), file);
  }

  /** Returns the one name by which all spellings of a team are shown. */
  public String name(String spelling) {
    String alias = aliases.name(spelling);
    return alias != null
        ? alias
        : unlisted.getOrDefault(squash(spelling), spelling.replace('_', ' ').strip());
  }

  public boolean same(@Nullable String one, @Nullable String other) {
    return one != null && other != null && squash(name(one)).equals(squash(name(other)));
  }

  /**
   * Returns the name that a log gives a team, or that its league gives the number; null if neither
   * does.
   */
  public @Nullable String of(GameSetup setup, TeamSide side) {
    GameSetup.LoggedTeam team = setup.team(side);
    return team.name() != null
        ? team.name()
        : numbered.get(setup.league().toString() + team.number());
  }

  /** Notes each unlisted name that is nearly another team's. */
  public void suggestAliases(ProblemLog problems) {
    List<String> others = new ArrayList<>(listed);
    met.forEach(
        (name, file) -> {
          if (!listed.contains(name) && others.size() < MOST_COMPARED) {
            others.stream()
                .filter(other -> isNearMiss(squash(name), squash(other)))
                .findFirst()
                .ifPresent(
                    other ->
                        problems.note(
                            file,
                            0,
                            "similar-team",
                            Problem.quote(name)
                                + " is counted as a team of its own; if it is "
                                + Problem.quote(other)
                                + ", put both on one line of a file for --team-aliases"));
            others.add(name);
          }
        });
  }

  private static boolean isNearMiss(String name, String other) {
    int allowed = name.length() >= 8 ? 2 : name.length() >= 4 ? 1 : 0;
    return (name.length() >= 5 && other.contains(name))
        || (Math.abs(name.length() - other.length()) <= allowed
            && distance(name, other) <= allowed);
  }

  /** Returns the fewest letters to add, drop or change, to make one word the other. */
  private static int distance(String one, String other) {
    int[] row = IntStream.rangeClosed(0, other.length()).toArray();
    for (int i = 1; i <= one.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int change = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(change, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[other.length()];
  }
}
