package dev.postgame.library.importing;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Severity;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What an import did, in matches.
 *
 * @param unchanged those that the library already had, whole or in a fuller version
 * @param problems those that belong to no match
 */
public record ImportResult(long added, long replaced, long unchanged, Problems problems) {
  /** Returns the summary that {@code import} prints. */
  public Map<String, Long> counts() {
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put("added", added);
    counts.put("replaced", replaced);
    counts.put("unchanged", unchanged);
    counts.put("failed", failed());
    return counts;
  }

  /** Returns how many inputs could not be analyzed. */
  public long failed() {
    return problems.listed().stream()
        .filter(
            problem -> problem.severity() == Severity.ERROR && !problem.code().equals("no-match"))
        .map(Problem::code)
        .distinct()
        .mapToLong(code -> problems.counts().getOrDefault(code, 0L))
        .sum();
  }
}
