package dev.postgame;

import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.output.Printer;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Writes a run's results as they come. Get one from a {@link ReportFormat} or a {@link
 * ReportFolder}:
 *
 * <pre>{@code
 * try (ReportWriter writer = ReportFolder.at(out).open()) {
 *   writer.finish(Postgame.create().withVisuals().analyze(paths, writer::write));
 * }
 * }</pre>
 */
public final class ReportWriter implements AutoCloseable {
  private final Printer printer;
  private final Runnable release;

  ReportWriter(Printer printer, Runnable release) {
    this.printer = printer;
    this.release = release;
  }

  /**
   * Writes a match.
   *
   * @throws UncheckedIOException if that fails, so that it can serve as a consumer
   */
  public void write(Report report) {
    try {
      printer.match(report);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Ends the output with the summary of the reports that were written, and waits for every file.
   */
  public void finish(Summary summary) throws IOException {
    printer.finish(summary);
  }

  /**
   * Stops its threads. A {@link java.io.Writer} that it was given is neither flushed nor closed.
   */
  @Override
  public void close() {
    release.run();
  }
}
