package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.game.robocup.model.archive.PartName;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.game.robocup.model.archive.Tournament;
import dev.postgame.game.robocup.model.archive.VideoFile;
import dev.postgame.game.robocup.read.TeamNames;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Tournament} whose games are being gathered, and how folders, videos, logs and rows of
 * the schedule find theirs.
 */
final class FoundTournament {
  /** Logs are opened before the scheduled start, and games begin late. */
  private static final long LOG_SLACK_MINUTES = 120;

  final List<FoundFixture> fixtures = new ArrayList<>();
  final List<ArchiveComment> comments = new ArrayList<>();
  final List<VideoFile> strayVideos = new ArrayList<>();
  private final Map<Optional<LocalDate>, List<FoundFixture>> byDay = new HashMap<>();
  private final @Nullable String name;
  private final TeamNames teams;

  FoundTournament(@Nullable String name, TeamNames teams) {
    this.name = name;
    this.teams = teams;
  }

  Tournament build() {
    return new Tournament(
        name,
        fixtures.stream()
            .map(FoundFixture::build)
            .sorted(Comparator.comparing(game -> game.date() + " " + game.time()))
            .toList(),
        List.copyOf(comments),
        List.copyOf(strayVideos));
  }

  FoundFixture add(
      String id, @Nullable LocalDate date, @Nullable LocalTime time, List<String> spellings) {
    FoundFixture fixture =
        new FoundFixture(id, name, date, time, spellings.stream().map(teams::name).toList());
    fixtures.add(fixture);
    byDay.computeIfAbsent(Optional.ofNullable(date), unused -> new ArrayList<>()).add(fixture);
    return fixture;
  }

  /**
   * Finds the game of a folder or a video. What a name leaves out may be anything, if only one game
   * then fits.
   */
  Optional<FoundFixture> gameOf(PartName part) {
    List<FoundFixture> fitting =
        on(part.date())
            .filter(game -> game.parts.isEmpty() || game.parts.get(0).name().hasPart())
            .filter(
                game ->
                    part.teams().isEmpty()
                        ? game.id().equals(part.stem())
                            || (part.time() != null && part.time().equals(game.time()))
                        : sharedTeams(game, part.teams()) == 2)
            .filter(
                game ->
                    part.time() == null || game.time() == null || part.time().equals(game.time()))
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /**
   * Finds the game of a row by its time, and one team; or, if a game was moved, by both teams on
   * that day.
   */
  Optional<FoundFixture> gameOf(ScheduleRow row, boolean onTime) {
    Stream<FoundFixture> open = on(row.date()).filter(game -> game.listing == null);
    return onTime
        ? open.filter(
                game ->
                    row.time() != null
                        && row.time().equals(game.time())
                        && sharedTeams(game, row.teams()) > 0
                        && (!game.isTest() || sharedTeams(game, row.teams()) == 2))
            .max(Comparator.comparingInt(game -> sharedTeams(game, row.teams())))
        : nearest(open.filter(game -> !game.isTest()), row.time(), row.teams());
  }

  /** Finds the game of a log that was kept apart from its folders. */
  Optional<FoundFixture> gameOf(LocalDateTime opened, List<String> spellings) {
    return nearest(
            on(opened.toLocalDate()).filter(game -> !game.parts.isEmpty()),
            opened.toLocalTime(),
            spellings)
        .filter(game -> minutesApart(game.time(), opened.toLocalTime()) <= LOG_SLACK_MINUTES);
  }

  private Optional<FoundFixture> nearest(
      Stream<FoundFixture> games, @Nullable LocalTime time, List<String> spellings) {
    return games
        .filter(game -> sharedTeams(game, spellings) == 2)
        .min(Comparator.comparingLong(game -> minutesApart(game.time(), time)));
  }

  private Stream<FoundFixture> on(@Nullable LocalDate date) {
    return date == null
        ? fixtures.stream()
        : byDay.getOrDefault(Optional.of(date), List.of()).stream();
  }

  /** Returns how many of two teams play in the game, in whichever order. */
  int sharedTeams(FoundFixture game, List<String> spellings) {
    List<String> own = game.teams();
    if (own.isEmpty() || spellings.isEmpty()) {
      return 0;
    }
    return Math.max(
        same(own.get(0), spellings.get(0)) + same(own.get(1), spellings.get(1)),
        same(own.get(0), spellings.get(1)) + same(own.get(1), spellings.get(0)));
  }

  private int same(String one, String other) {
    return teams.same(one, other) ? 1 : 0;
  }

  private static long minutesApart(@Nullable LocalTime one, @Nullable LocalTime other) {
    return one == null || other == null ? 0 : Duration.between(one, other).abs().toMinutes();
  }
}
