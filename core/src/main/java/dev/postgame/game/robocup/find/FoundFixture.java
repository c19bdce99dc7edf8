package dev.postgame.game.robocup.find;

import dev.postgame.engine.ProblemLog;
import dev.postgame.game.robocup.model.ArchiveComment;
import dev.postgame.game.robocup.model.ScheduleRow;
import dev.postgame.input.InputFile;
import dev.postgame.model.Problems;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game, with all that the archive holds of it. One without parts or logs is known only from the
 * schedule or a video.
 */
public final class FoundFixture {
  final List<GamePart> parts = new ArrayList<>();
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

  public String id() {
    return id;
  }

  public @Nullable String event() {
    return event;
  }

  public @Nullable LocalDate date() {
    return date;
  }

  /** Returns the scheduled start in local time; for a log without a folder, when it was opened. */
  public @Nullable LocalTime time() {
    return time;
  }

  /** Returns both teams' names, or none. */
  public List<String> teams() {
    return teams;
  }

  /** Returns the parts in order of play. */
  public List<GamePart> parts() {
    return parts;
  }

  public List<InputFile> refereeLogs() {
    return refereeLogs;
  }

  public List<VideoFile> videos() {
    return videos;
  }

  public List<ArchiveComment> comments() {
    return comments;
  }

  public @Nullable ScheduleRow listing() {
    return listing;
  }

  /** Returns every entry that the game's report depends on. */
  public List<InputFile> sources() {
    return List.copyOf(sources);
  }

  /** Returns what is wrong with its names and folders. */
  public Problems problems() {
    return problems.problems();
  }

  /** Returns whether it gets a report of its own. */
  public boolean isMatch() {
    return !parts.isEmpty() || !refereeLogs.isEmpty();
  }

  public boolean isTest() {
    return !parts.isEmpty() && parts.stream().allMatch(part -> part.name().test());
  }

  /**
   * Returns whether the folders beside its parts were seen, so that a part can be called missing.
   */
  public boolean isSeenWhole() {
    return parts.stream()
        .anyMatch(
            part ->
                part.name().hasPart()
                    && part.folders.stream().anyMatch(ArchiveFolder::isBelowRoot));
  }

  public @Nullable String field() {
    return Stream.of(
            Stream.ofNullable(listing).map(ScheduleRow::field),
            videos.stream().map(VideoFile::field),
            parts.stream().map(part -> part.name().field()))
        .flatMap(Function.identity())
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }
}
