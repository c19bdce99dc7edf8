package dev.postgame.game.robocup.model.archive;

import dev.postgame.input.InputFile;
import dev.postgame.model.Problems;
import dev.postgame.spi.LogFile;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game, with all that the archive holds of it. One without parts or logs is known only from the
 * schedule or a video.
 *
 * @param time the scheduled start in local time; for a log without a folder, when it was opened
 * @param teams both names, or none
 * @param parts in order of play
 * @param sources every entry that the game's report depends on
 * @param problems what is wrong with its names and folders
 * @param isMatch whether it gets a report of its own
 * @param isSeenWhole whether the folders beside its parts were seen, so that a part can be called
 *     missing
 */
public record Fixture(
    String id,
    @Nullable String event,
    @Nullable LocalDate date,
    @Nullable LocalTime time,
    List<String> teams,
    List<GamePart> parts,
    List<InputFile> refereeLogs,
    List<VideoFile> videos,
    List<ArchiveComment> comments,
    @Nullable ScheduleRow listing,
    List<LogFile> sources,
    Problems problems,
    boolean isMatch,
    boolean isTest,
    boolean isSeenWhole) {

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
