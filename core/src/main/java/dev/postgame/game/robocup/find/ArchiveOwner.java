package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.RoboCupSettings;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.Tournament;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The team that keeps the archive, whose robots wrote the logs in it.
 *
 * @param name null if nothing tells
 */
public record ArchiveOwner(@Nullable String name) {
  /** The layout and the robots' log format are this team's. */
  private static final String AUTHORS = "Berlin United";

  public static ArchiveOwner of(
      List<Tournament> tournaments, TeamNames teams, Settings settings, ProblemLog problems) {
    Optional<String> stated = settings.get(RoboCupSettings.OWN_TEAM);
    if (stated.isPresent()) {
      String name = teams.name(stated.get());
      noteIfAbsent(name, tournaments, problems);
      return new ArchiveOwner(name);
    }
    List<Fixture> games =
        tournaments.stream()
            .flatMap(tournament -> tournament.fixtures().stream())
            .filter(game -> !game.parts().isEmpty())
            .toList();
    List<String> candidates =
        commonest(
            games.stream()
                .filter(game -> game.parts().stream().anyMatch(part -> !part.robots().isEmpty())),
            team -> true);
    if (candidates.isEmpty() || candidates.contains(AUTHORS)) {
      return new ArchiveOwner(AUTHORS);
    }
    List<String> likeliest = commonest(games.stream(), candidates::contains);
    return new ArchiveOwner(likeliest.size() == 1 ? likeliest.get(0) : null);
  }

  /** A misspelt name would make every game another team's, whose logs are not missed. */
  private static void noteIfAbsent(String name, List<Tournament> tournaments, ProblemLog problems) {
    List<String> playing =
        tournaments.stream()
            .flatMap(tournament -> tournament.fixtures().stream())
            .flatMap(game -> game.teams().stream())
            .distinct()
            .sorted()
            .toList();
    if (!playing.isEmpty() && !playing.contains(name)) {
      problems.note(
          null,
          0,
          "unknown-team",
          "--own-team names "
              + Problem.quote(name)
              + ", but the games are of "
              + String.join(", ", playing));
    }
  }

  private static List<String> commonest(Stream<Fixture> games, Predicate<String> filter) {
    Map<String, Long> counts =
        games
            .flatMap(game -> game.teams().stream().distinct())
            .filter(filter)
            .collect(Collectors.groupingBy(team -> team, TreeMap::new, Collectors.counting()));
    long most = counts.values().stream().max(Comparator.naturalOrder()).orElse(0L);
    return counts.entrySet().stream()
        .filter(count -> count.getValue() == most)
        .map(Map.Entry::getKey)
        .toList();
  }
}
