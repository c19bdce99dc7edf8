package dev.postgame.spi;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Severity;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Collects problems in bounded memory: the first 100 of each code, and a count of all. A code is a
 * stable name in lower case, such as {@code malformed}. Line 0 means none. Put a log's own text
 * into a message through {@link Problem#quote}.
 */
public final class ProblemLog {
  private static final int LISTED_PER_CODE = 100;

  private final List<Problem> listed = new ArrayList<>();
  private final Map<String, Long> counts = new HashMap<>();
  private final Map<String, Long> skipped = new HashMap<>();
  private final Set<Severity> severities = EnumSet.noneOf(Severity.class);

  /** Makes an empty log. */
  public ProblemLog() {}

  /** Logs that some input could not be analyzed. */
  public void error(@Nullable String file, long line, String code, String message) {
    add(new Problem(file, line > 0 ? line : null, Severity.ERROR, code, message));
  }

  /** Logs that the result may differ from what happened. */
  public void warning(@Nullable String file, long line, String code, String message) {
    add(new Problem(file, line > 0 ? line : null, Severity.WARNING, code, message));
  }

  /** Logs what is worth knowing, and no fault. */
  public void note(@Nullable String file, long line, String code, String message) {
    add(new Problem(file, line > 0 ? line : null, Severity.NOTE, code, message));
  }

  /** Warns of a line that is left out, and counts it as skipped. */
  public void skip(String file, long line, String code, String message) {
    countSkipped(code, 1);
    warning(file, line, code, message);
  }

  /** Counts lines or events as skipped, where one problem with this code speaks for many. */
  public void countSkipped(String code, long count) {
    if (count < 0) {
      throw new IllegalArgumentException("a count of skipped lines is " + count);
    }
    skipped.merge(requireNonNull(code, "a problem's code is null"), count, Long::sum);
  }

  /** Logs a problem. */
  public void add(Problem problem) {

    requireNonNull(problem.severity(), "a problem's severity is null");
    requireNonNull(problem.code(), "a problem's code is null");
    requireNonNull(problem.message(), "a problem's message is null");
    // The first of a severity is always listed, because the exit status rests on it.
    boolean newSeverity = severities.add(problem.severity());
    if (counts.merge(problem.code(), 1L, Long::sum) <= LISTED_PER_CODE || newSeverity) {
      listed.add(problem);
    }
  }

  /** Logs the problems of another log, with its counts of those that it does not list. */
  public void addAll(Problems problems) {
    Map<String, Long> unlisted = new HashMap<>(problems.counts());
    for (Problem problem : problems.listed()) {
      add(problem);
      unlisted.merge(problem.code(), -1L, Long::sum);
    }
    unlisted.forEach((code, count) -> counts.merge(code, count, Long::sum));
  }

  /** Returns the problems so far. */
  public Problems problems() {
    return new Problems(listed, counts);
  }

  /** Returns how many lines or events were skipped so far, by code. */
  public Map<String, Long> skipped() {
    return Map.copyOf(skipped);
  }
}
