package dev.postgame.game.robocup.read;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.robocup.model.referee.GameSetup;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.input.LineReader;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows the spellings of a team's name as one team, and the leagues' team numbers. */
public final class TeamNames {
  private static final int MOST_COMPARED = 1000;

  /** By squashed spelling, the name that is shown. */
  private final Map<String, String> names = new HashMap<>();

  private final Set<String> listed = new TreeSet<>();
  private final Map<String, String> numbered = new HashMap<>();

  /** By name shown, the first file in which it was met. */
  private final Map<String, String> met = new LinkedHashMap<>();

  private TeamNames() {}

  /**
   * Loads the built-in list, and a user's file in which each line holds the spellings of one team.
   */
  public static TeamNames load(@Nullable Path aliases) throws IOException {
    TeamNames teams = new TeamNames();
    for (List<String> team :
        rows(requireNonNull(TeamNames.class.getResourceAsStream("teams.txt")), "\\|")) {
      teams.numbered.put(GameSetup.League.SPL + team.get(1), team.get(0));
      teams.numbered.put(GameSetup.League.HSL + team.get(2), team.get(0));
      teams.unite(Stream.concat(Stream.of(team.get(0)), team.stream().skip(3)).toList());
    }
    if (aliases != null) {
      rows(Files.newInputStream(aliases), "[=,;\t|]").forEach(teams::unite);
    }
    return teams;
  }

  private static List<List<String>> rows(InputStream in, String separator) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    try (LineReader lines = new LineReader(TextDecoder.asUtf8(in), "team aliases")) {
      while (lines.next()) {
        if (!lines.text().isBlank() && !lines.text().strip().startsWith("#")) {
          rows.add(
              Stream.of(lines.text().split(separator, -1))
                  .map(cell -> cell.replace("\"", "").strip())
                  .toList());
        }
      }
    }
    return rows;
  }

  /** A team that is already known keeps its name; a new one takes its first spelling. */
  private void unite(List<String> cells) {
    List<String> spellings = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    List<String> known =
        spellings.stream()
            .map(spelling -> names.get(squash(spelling)))
            .filter(Objects::nonNull)
            .toList();
    if (!spellings.isEmpty()) {
      String name = known.isEmpty() ? spellings.get(0) : known.get(0);
      names.replaceAll((spelling, old) -> known.contains(old) ? name : old);
      spellings.forEach(spelling -> names.put(squash(spelling), name));
      known.forEach(listed::remove);
      listed.add(name);
    }
  }

  /**
   * Takes note of a spelling in the archive. The first one of an unlisted team is the one shown.
   */
  public void meet(String spelling, String file) {
    names.putIfAbsent(squash(spelling), name(spelling));
    met.putIfAbsent(name(spelling), file);
  }

  /** Returns the one name by which all spellings of a team are shown. */
  public String name(String spelling) {
    return names.getOrDefault(squash(spelling), spelling.replace('_', ' ').strip());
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

  static String squash(String text) {
    StringBuilder kept = new StringBuilder();
    Normalizer.normalize(text, Normalizer.Form.NFD)
        .toLowerCase(Locale.ROOT)
        .codePoints()
        .filter(Character::isLetterOrDigit)
        .forEach(kept::appendCodePoint);
    return kept.toString();
  }
}
