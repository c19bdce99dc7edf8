package dev.postgame.cli.terminal;

import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.text.ProblemLines;
import dev.postgame.spi.ProblemLog;
import java.util.function.Consumer;

/** Prints a run's problems, and works out its exit status from them. */
public final class ProblemReporter {
  /**
   * Lines of each code that a command shows in passing; {@code validate} shows all that are listed.
   */
  private static final int LINES_PER_CODE = 5;

  private final Consumer<String> lines;
  private final int linesPerCode;
  private final boolean strict;
  private ProblemLog ofMany = new ProblemLog();
  private boolean failed;

  public ProblemReporter(Consumer<String> lines, int linesPerCode, boolean strict) {
    this.lines = lines;
    this.linesPerCode = linesPerCode;
    this.strict = strict;
  }

  public static ProblemReporter onStandardError(Terminal terminal, boolean strict) {
    return new ProblemReporter(terminal::tell, LINES_PER_CODE, strict);
  }

  /** Adds a match's problems. Those that name no file are put under the match's id. */
  public void add(Report report) {
    add(ProblemLines.placed(report));
  }

  /** Holds a match's problems back, so that what hundreds of matches share is told a few times. */
  public void addOneOfMany(Report report) {
    ofMany.addAll(ProblemLines.placed(report));
  }

  public void endOfMany() {
    add(ofMany.problems());
    ofMany = new ProblemLog();
  }

  public void add(Problems problems) {
    ProblemLines.of(problems, linesPerCode).forEach(lines);
    failed |= problems.has(Severity.ERROR) || (strict && problems.has(Severity.WARNING));
  }

  public int status() {
    return failed ? ExitStatus.FAILED : 0;
  }
}
