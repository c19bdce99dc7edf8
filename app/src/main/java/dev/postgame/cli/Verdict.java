package dev.postgame.cli;

import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.text.ProblemLines;
import java.util.List;
import java.util.function.Consumer;

/** Prints a run's problems, and works out its exit status from them. */
final class Verdict {
  /**
   * Lines of each code that a command shows in passing; {@code validate} shows all that are listed.
   */
  private static final int LINES_PER_CODE = 5;

  private final Consumer<String> lines;
  private final int linesPerCode;
  private final boolean strict;
  private boolean failed;

  Verdict(Consumer<String> lines, int linesPerCode, boolean strict) {
    this.lines = lines;
    this.linesPerCode = linesPerCode;
    this.strict = strict;
  }

  static Verdict onStandardError(Terminal terminal, boolean strict) {
    return new Verdict(terminal::tell, LINES_PER_CODE, strict);
  }

  /** Adds a match's problems. Those that name no file are put under the match's id. */
  void add(Report report) {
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
    add(new Problems(placed, report.problems().counts()));
  }

  void add(Problems problems) {
    ProblemLines.of(problems, linesPerCode).forEach(lines);
    failed |= problems.has(Severity.ERROR) || (strict && problems.has(Severity.WARNING));
  }

  int status() {
    return failed ? Main.FAILED : 0;
  }
}
