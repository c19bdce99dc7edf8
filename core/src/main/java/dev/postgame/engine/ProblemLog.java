package dev.postgame.engine;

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
 * Collects problems in bounded memory: the first 100 of each code, and a count of all. Line 0 means
 * none.
 */
public final class ProblemLog {
  private static final int LISTED_PER_CODE = 100;

  private final List<Problem> listed = new ArrayList<>();
  private final Map<String, Long> counts = new HashMap<>();
  private final Set<Severity> severities = EnumSet.noneOf(Severity.class);
  private long errors;

  public void error(@Nullable String file, long line, String code, String message) {
    add(new Problem(file, line > 0 ? line : null, Severity.ERROR, code, message));
  }

  public void warning(@Nullable String file, long line, String code, String message) {
    add(new Problem(file, line > 0 ? line : null, Severity.WARNING, code, message));
  }

  public void note(@Nullable String file, long line, String code, String message) {
    add(new Problem(file, line > 0 ? line : null, Severity.NOTE, code, message));
  }

  /** Returns how many errors were added. */
  public long errors() {
    return errors;
  }

  public void add(Problem problem) {
    errors += problem.severity() == Severity.ERROR ? 1 : 0;
    // The first of a severity is always listed, because the exit status rests on it.
    boolean newSeverity = severities.add(problem.severity());
    if (counts.merge(problem.code(), 1L, Long::sum) <= LISTED_PER_CODE || newSeverity) {
      listed.add(problem);
    }
  }

  public void addAll(Problems problems) {
    Map<String, Long> unlisted = new HashMap<>(problems.counts());
    for (Problem problem : problems.listed()) {
      add(problem);
      unlisted.merge(problem.code(), -1L, Long::sum);
    }
    unlisted.forEach((code, count) -> counts.merge(code, count, Long::sum));
  }

  public Problems problems() {
    return new Problems(listed, counts);
  }
}
