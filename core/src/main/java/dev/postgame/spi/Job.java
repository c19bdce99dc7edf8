package dev.postgame.spi;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;

/**
 * Reading that stands alone, and gives any number of matches. Jobs run side by side.
 *
 * @param files all that its result depends on, and at least one, from those given to {@link
 *     Game#plan}. An import leaves out a job whose files have not changed
 */
public record Job(List<LogFile> files, Work work) {
  /** Copies the list. */
  public Job {
    if (files.isEmpty()) {
      throw new IllegalArgumentException("a job needs at least one file");
    }
    files = List.copyOf(files);
    requireNonNull(work, "a job's work is null");
  }

  /**
   * The reading itself. An exception fails this job only; the matches that it had finished stand.
   */
  public interface Work {
    /** Reads the job's files, and writes their matches. */
    void run(JobContext context) throws IOException;
  }
}
