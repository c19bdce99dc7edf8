package dev.postgame;

import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.PlanContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run's results, in a fixed order and on the thread that started the run. One that keeps
 * them, as a library does, can have unchanged files left unread.
 */
public interface MatchReceiver {
  /** Takes a match. */
  void accept(MatchResult match);

  /**
   * Is the one method that is called side by side, on the thread that made the report, and before
   * any anonymizing. It is for slow work on a match that is to be taken. Returns the report to go
   * on with, which may lack what the receiver no longer needs.
   */
  default Report prepare(Report report) {
    return report;
  }

  /** Returns the id of a file's game if it is known without opening the file, or else null. */
  default @Nullable String gameOf(LogFile file) {
    return null;
  }

  /** Comes before anything else of a game. */
  default void beginGame(Game game) {}

  /** Returns whether to read these files: first all of a game's, then those of each job. */
  default boolean wants(List<LogFile> files) {
    return true;
  }

  /**
   * Follows the last match of a job; {@code incomplete} is whether some of its input could not be
   * analyzed, or only some matches were asked for.
   */
  default void finishedJob(List<LogFile> files, boolean incomplete) {}

  /**
   * Follows the last job of a game, with all its files and what it gave to {@link
   * PlanContext#runTable}.
   */
  default void finishedGame(List<LogFile> files, List<Table> runTables, boolean failed) {}
}
