package dev.postgame.game.replay.assemble;

import dev.postgame.engine.OpenMatch;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A replay's warnings, and its count of skipped events. */
final class ReplayWarnings {
  /**
   * One lost line, such as a join, would otherwise give a warning for every event that depended on
   * it.
   */
  private static final int PER_CAUSE = 5;

  private static final int CAUSES = 10_000;

  private final OpenMatch match;
  private final ReplayCursor cursor;
  private final Map<String, Integer> countsByCause = new HashMap<>();
  private final Set<String> noted = new HashSet<>();

  ReplayWarnings(OpenMatch match, ReplayCursor cursor) {
    this.match = match;
    this.cursor = cursor;
  }

  void warn(String code, String message) {
    match.problems().warning(cursor.file(), cursor.line(), code, message);
  }

  void noteOnce(String code, String message) {
    if (noted.add(code)) {
      match.problems().note(cursor.file(), cursor.line(), code, message);
    }
  }

  void skip(String code, String fault) {
    match.problems().skip(cursor.file(), cursor.line(), code, fault + "; it was skipped");
  }

  /** Skips an event, and warns only of the first few with this very fault. */
  void skipRepeated(String code, String fault) {
    skipRepeated(code, fault, PER_CAUSE);
  }

  void skipRepeated(String code, String fault, int warnings) {
    boolean counted = countsByCause.size() < CAUSES || countsByCause.containsKey(fault);
    int count =
        counted
            ? countsByCause.merge(fault, 1, (sum, one) -> Math.min(warnings + 1, sum + one))
            : 0;
    match.problems().countSkipped(code, 1);
    if (count <= warnings) {
      warn(
          code,
          fault
              + (count == warnings
                  ? "; it was skipped, and so are any more like it, with no further warning"
                  : "; it was skipped"));
    }
  }
}
