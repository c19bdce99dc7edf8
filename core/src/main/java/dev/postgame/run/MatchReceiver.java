package dev.postgame.run;

import dev.postgame.engine.Game;
import dev.postgame.input.InputFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a run's results, in a fixed order and on the thread that started the run. */
public interface MatchReceiver {
  void accept(MatchResult match);

  /** Returns the game of a file that need not be opened to be recognised, or null. */
  default @Nullable Game gameOf(InputFile file) {
    return null;
  }

  /** Returns whether to read these files: all of a game's, or those of one job. */
  default boolean wants(List<InputFile> files) {
    return true;
  }

  /** Comes before anything else of a game. */
  default void beginGame() {}

  /**
   * Follows the last match of a job; {@code failed} is whether some of its input could not be
   * analyzed.
   */
  default void finishedJob(List<InputFile> files, boolean failed) {}

  /** Follows the last job of a game, with all the files that were the game's. */
  default void finishedGame(List<InputFile> files, boolean failed) {}
}
