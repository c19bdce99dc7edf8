package dev.postgame.spi;

import dev.postgame.model.Arena;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a match before its first event.
 *
 * @param id its name; two matches may share one
 * @param startedAt in the years 1 to 9999
 * @param arena the extent of its map. With one, the standard events give heatmaps and a playback
 */
public record MatchStart(
    String id, @Nullable Instant startedAt, @Nullable String map, @Nullable Arena arena) {
  /** Returns the start of a match of which only the name is known. */
  public static MatchStart of(String id) {
    return new MatchStart(id, null, null, null);
  }
}
