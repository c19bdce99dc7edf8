package dev.postgame.site.record;

import dev.postgame.model.Report;
import dev.postgame.output.json.JsonValue;
import dev.postgame.table.ShortHash;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Knows a match again after its logs grew, were joined by others, or were read with other settings.
 * A folder keeps no events, so this goes by less than a library does.
 *
 * @param key the fingerprint of its content
 * @param name a hash of its game, its id, its map and its start
 * @param length a hash of its duration and its count of events
 * @param opening its first changes of score
 * @param extent null if its time is not known
 */
public record MatchLikeness(
    String key, String name, String length, String opening, @Nullable Extent extent) {
  private static final int OPENING_SCORES = 8;

  /**
   * When it was played, in milliseconds, and the hash codes of its files' names and its players'
   * ids.
   */
  record Extent(long start, long end, List<Long> files, List<Long> players) {}

  public static MatchLikeness of(String key, Report report) {
    return new MatchLikeness(
        key,
        new ShortHash()
            .add(report.game())
            .add(report.id())
            .add(report.map())
            .add(Objects.toString(report.startedAt()))
            .text(),
        new ShortHash().add(String.valueOf(report.durationMs())).add(report.events().read()).text(),
        report.score().stream()
            .filter(change -> change.score() != 0)
            .limit(OPENING_SCORES)
            .map(change -> change.t() + " " + change.team() + ";")
            .collect(Collectors.joining()),
        extentOf(report));
  }

  /**
   * Returns whether the other is this match under the same name, so that it can have its folder.
   */
  boolean isSameMatchAs(MatchLikeness other) {
    return name.equals(other.name)
        && (key.equals(other.key)
            || length.equals(other.length)
            || begins(other)
            || other.begins(this)
            || overlaps(other));
  }

  /** One log cannot have one player in two matches at once. */
  boolean overlaps(MatchLikeness other) {
    Extent theirs = other.extent;
    return extent != null
        && theirs != null
        && extent.start < theirs.end
        && theirs.start < extent.end
        && !Collections.disjoint(extent.files, theirs.files)
        && !Collections.disjoint(extent.players, theirs.players);
  }

  Object encode() {
    return Arrays.asList(
        key,
        name,
        length,
        opening,
        extent == null ? null : List.of(extent.start, extent.end, extent.files, extent.players));
  }

  static MatchLikeness decode(JsonValue fields) {
    return new MatchLikeness(
        fields.get(0).text(),
        fields.get(1).text(),
        fields.get(2).text(),
        fields.get(3).text(),
        fields
            .get(4)
            .orNull(
                extent ->
                    new Extent(
                        extent.get(0).whole(),
                        extent.get(1).whole(),
                        extent.get(2).each(JsonValue::whole),
                        extent.get(3).each(JsonValue::whole))));
  }

  private boolean begins(MatchLikeness other) {
    return !opening.isEmpty() && other.opening.startsWith(opening);
  }

  private static @Nullable Extent extentOf(Report report) {
    Instant start = report.startedAt();
    Long duration = report.durationMs();
    return start == null || duration == null
        ? null
        : new Extent(
            start.toEpochMilli(),
            start.toEpochMilli() + duration,
            codes(report.files().stream().map(file -> file.substring(file.lastIndexOf('/') + 1))),
            codes(report.players().rows().stream().map(row -> report.game() + row.text("id"))));
  }

  private static List<Long> codes(Stream<String> texts) {
    return texts.map(text -> (long) text.hashCode()).distinct().toList();
  }
}
