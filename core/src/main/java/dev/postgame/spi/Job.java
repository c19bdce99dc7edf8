package dev.postgame.spi;

import java.io.IOException;
import java.util.List;

/**
 * Reading that stands alone, and gives any number of matches. Jobs run side by side.
 *
 * @param files all that its result depends on, and at least one. An import leaves out a job whose
 *     files have not changed
 */
public record Job(List<LogFile> files, Work work) {
  /** Copies the list. */
  public Job {
    if (files.isEmpty()) {
      throw new IllegalArgumentException("a job needs at least one file");
    }
    files = List.copyOf(files);
  }

  /**
   * The reading itself. An exception fails this job only; the matches that it had finished stand.
   */
  public interface Work {
    /** Reads the job's files, and writes their matches. */
    void run(JobContext context) throws IOException;
  }
}
