package dev.postgame.game.robocup.find;

import dev.postgame.game.robocup.model.archive.ArchiveComment;
import dev.postgame.game.robocup.model.archive.Fixture;
import dev.postgame.game.robocup.model.archive.ScheduleRow;
import dev.postgame.game.robocup.model.archive.VideoFile;
import dev.postgame.input.InputFile;
import dev.postgame.spi.ProblemLog;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link Fixture} whose folders, logs, videos and row of the schedule are being gathered. */
final class FoundFixture {
  final List<FoundPart> parts = new ArrayList<>();
  final List<InputFile> refereeLogs = new ArrayList<>();
  final List<VideoFile> videos = new ArrayList<>();
  final List<ArchiveComment> comments = new ArrayList<>();
  final Set<InputFile> sources = new LinkedHashSet<>();
  final ProblemLog problems = new ProblemLog();
  @Nullable ScheduleRow listing;
  private final String id;
  private final @Nullable String event;
  private final @Nullable LocalDate date;
  private final @Nullable LocalTime time;
  private final List<String> teams;

  FoundFixture(
      String id,
      @Nullable String event,
      @Nullable LocalDate date,
      @Nullable LocalTime time,
      List<String> teams) {
    this.id = id;
    this.event = event;
    this.date = date;
    this.time = time;
    this.teams = teams;
  }

  String id() {
    return id;
  }

  @Nullable LocalDate date() {
    return date;
  }

  /** Returns the scheduled start in local time; for a log without a folder, when it was opened. */
  @Nullable LocalTime time() {
    return time;
  }

  /** Returns both teams' names, or none. */
  List<String> teams() {
    return teams;
  }

  /** Returns whether it gets a report of its own. */
  boolean isMatch() {
    return !parts.isEmpty() || !refereeLogs.isEmpty();
  }

  boolean isTest() {
    return !parts.isEmpty() && parts.stream().allMatch(part -> part.name().test());
  }

  Fixture build() {
    boolean seenWhole =
        parts.stream()
            .anyMatch(
                part ->
                    part.name().hasPart()
                        && part.folders.stream().anyMatch(ArchiveFolder::isBelowRoot));
    return new Fixture(
        id,
        event,
        date,
        time,
        teams,
        parts.stream().map(FoundPart::build).toList(),
        List.copyOf(refereeLogs),
        List.copyOf(videos),
        List.copyOf(comments),
        listing,
        List.copyOf(sources),
        problems.problems(),
        isMatch(),
        isTest(),
        seenWhole);
  }
}
