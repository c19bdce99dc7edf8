package dev.postgame.input;

import dev.postgame.model.Report;
import dev.postgame.spi.LogFile;
import org.jspecify.annotations.Nullable;

/** What a receiver of matches may do to make a run quicker. */
public interface ReadingShortcuts {
  /** Returns the receiver's own, or else none. */
  static ReadingShortcuts of(Object receiver) {
    return receiver instanceof ReadingShortcuts own ? own : new ReadingShortcuts() {};
  }

  /** Returns the id of a file's game if it is known without opening the file, or else null. */
  default @Nullable String gameOf(LogFile file) {
    return null;
  }

  /**
   * Does slow work on a match side by side with others, on the thread that made its report, and
   * before any anonymizing. Returns the report to go on with, which may lack what the receiver no
   * longer needs.
   */
  default Report prepare(Report report) {
    return report;
  }
}
