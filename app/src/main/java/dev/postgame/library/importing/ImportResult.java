package dev.postgame.library.importing;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Severity;

/**
 * What an import did, in matches.
 *
 * @param unchanged those that the library already had, whole or in a fuller version
 * @param problems those that belong to no match
 */
public record ImportResult(long added, long replaced, long unchanged, Problems problems) {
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
