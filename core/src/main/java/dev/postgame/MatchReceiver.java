package dev.postgame;

import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.PlanContext;
import java.util.List;

/**
 * Takes a run's results, in a fixed order and on the thread that started the run. One that keeps
 * them, as a library does, can have unchanged files left unread.
 */
public interface MatchReceiver {
  /** Takes a match. */
  void accept(MatchResult match);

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
