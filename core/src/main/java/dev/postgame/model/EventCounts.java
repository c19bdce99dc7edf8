package dev.postgame.model;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * How much of a log was used.
 *
 * @param read every event met, the skipped ones included
 * @param skippedBy how many were left out, by problem code
 */
public record EventCounts(long read, Map<String, Long> skippedBy) {
  /** Copies the counts, sorted by code. */
  public EventCounts {
    skippedBy = Collections.unmodifiableMap(new TreeMap<>(skippedBy));
  }

  /** Returns how many events were left out. */
  public long skipped() {
    return skippedBy.values().stream().mapToLong(Long::longValue).sum();
  }
}
