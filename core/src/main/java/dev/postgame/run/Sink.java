package dev.postgame.run;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.input.Source;
import dev.postgame.model.Problems;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a run's results, in a fixed order and on the thread that started the run. */
public interface Sink {
  void accept(Finished match);

  /** Returns the game of a file that need not be opened to be recognised, or null. */
  default @Nullable Game gameOf(Source file) {
    return null;
  }

  /** Returns whether to read these files: all of a game's, or those of one job. */
  default boolean wants(List<Source> files) {
    return true;
  }

  /** Follows the last match of a job, with the job's problems that belong to no match. */
  default void finished(Game game, Job job, Problems problems) {}

  /** Follows the last job of a game, with all the files that were the game's. */
  default void finished(Game game, List<Source> files) {}
}
