package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.TeamSide;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.game.robocup.read.referee.RefereeLogReader;
import dev.postgame.input.InputFile;
import dev.postgame.spi.InputException;
import java.io.IOException;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Finds the games of referee's logs that lie outside any part's folder, so that no game counts
 * twice.
 */
final class LooseLogMatcher {
  private final TeamNames teams;
  private final Collection<FoundTournament> tournaments;
  private final Map<String, FoundFixture> byOpening = new HashMap<>();
  private boolean filedLogsKnown;

  LooseLogMatcher(TeamNames teams, Collection<FoundTournament> tournaments) {
    this.teams = teams;
    this.tournaments = tournaments;
  }

  void add(List<InputFile> logs, FoundTournament tournament) {
    if (!logs.isEmpty() && !filedLogsKnown) {
      filedLogsKnown = true;
      tournaments.stream()
          .flatMap(each -> each.fixtures.stream())
          .forEach(
              game ->
                  game.refereeLogs.forEach(
                      file ->
                          opening(file).ifPresent(log -> byOpening.putIfAbsent(key(log), game))));
    }
    for (InputFile file : logs) {
      FoundFixture game =
          opening(file)
              .map(log -> byOpening.computeIfAbsent(key(log), unused -> gameOf(log, tournament)))
              .orElseGet(() -> tournament.add(file.stem(), null, null, List.of()));
      game.refereeLogs.add(file);
      game.sources.add(file);
    }
  }

  private FoundFixture gameOf(RefereeLog log, FoundTournament tournament) {
    List<String> names =
        TeamSide.BOTH.stream()
            .map(side -> teams.of(log.setup(), side))
            .filter(Objects::nonNull)
            .toList();
    List<String> both = names.size() == 2 ? names : List.of();
    LocalDateTime opened = log.setup().openedLocally();
    if (opened == null) {
      return tournament.add(log.file().stem(), null, null, both);
    }
    return tournament
        .gameOf(opened, both)
        .orElseGet(
            () ->
                tournament.add(
                    log.file().stem(),
                    opened.toLocalDate(),
                    opened.toLocalTime().withSecond(0).withNano(0),
                    both));
  }

  /** A log that cannot be opened is left to its job, which says why. */
  private static Optional<RefereeLog> opening(InputFile file) {
    try {
      return Optional.of(RefereeLogReader.readOpening(file));
    } catch (IOException | InputException e) {
      return Optional.empty();
    }
  }

  private static String key(RefereeLog log) {
    return log.setup().home() + " " + log.setup().away() + " " + log.stamp();
  }
}
