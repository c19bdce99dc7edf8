package dev.postgame.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The problems of a match or of a run.
 *
 * @param listed the first 100 of each code
 * @param counts how many there were of each code, listed or not
 */
public record Problems(List<Problem> listed, Map<String, Long> counts) {
  /** No problems at all. */
  public static final Problems NONE = new Problems(List.of(), Map.of());

  /** Copies its arguments; the counts are sorted by code. */
  public Problems {
    listed = List.copyOf(listed);
    counts = Collections.unmodifiableMap(new TreeMap<>(counts));
  }

  /** Returns whether any problem has this severity. */
  public boolean has(Severity severity) {
    return listed.stream().anyMatch(problem -> problem.severity() == severity);
  }
}
