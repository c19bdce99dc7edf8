package dev.postgame.engine;

import dev.postgame.input.InputFile;
import java.io.IOException;
import java.util.List;

/**
 * Reading that stands alone, and gives any number of matches. Jobs run side by side.
 *
 * @param files all that its result depends on
 */
public record Job(List<InputFile> files, Work work) {
  /** The reading itself. An exception fails this job only, and is reported as an error. */
  public interface Work {
    void run(JobContext context) throws IOException;
  }
}
