package dev.postgame.output;

import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import java.io.IOException;

/** Writes a run's results to a stream as they come. */
public interface Printer {
  void match(Report report) throws IOException;

  /** Ends the output. */
  void finish(Summary summary) throws IOException;
}
