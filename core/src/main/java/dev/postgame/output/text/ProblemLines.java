package dev.postgame.output.text;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.TerminalText;
import dev.postgame.report.NumberText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Problems as {@code file:line: severity: message [code]}, kept short however many there are. */
public final class ProblemLines {
  private ProblemLines() {}

  /**
   * Returns up to {@code most} lines for each code, and for each code with more, a line that counts
   * the rest.
   */
  public static List<String> of(Problems problems, int most) {
    List<String> lines = new ArrayList<>();
    Map<String, Long> shown = new HashMap<>();
    for (Problem problem : problems.listed()) {
      if (shown.getOrDefault(problem.code(), 0L) < most || problem.severity() == Severity.ERROR) {
        shown.merge(problem.code(), 1L, Long::sum);
        lines.add(TerminalText.safe(problem.toString()));
      }
    }
    problems
        .counts()
        .forEach(
            (code, count) -> {
              long rest = count - shown.getOrDefault(code, 0L);
              if (rest > 0) {
                lines.add(
                    "... and " + NumberText.rounded((double) rest, 0) + " more [" + code + "]");
              }
            });
    return lines;
  }

  /** Returns a match's problems, with those that name no file put under its id. */
  public static Problems placed(Report report) {
    List<Problem> placed =
        report.problems().listed().stream()
            .map(
                problem ->
                    problem.file() != null
                        ? problem
                        : new Problem(
                            report.id(),
                            null,
                            problem.severity(),
                            problem.code(),
                            problem.message()))
            .toList();
    return new Problems(placed, report.problems().counts());
  }
}
