package dev.postgame.engine;

import dev.postgame.spi.Job;
import dev.postgame.spi.JobContext;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import java.io.IOException;

/** A built-in game's job, which fills in its matches directly. */
public interface EngineJob extends Job.Work {
  /** What such a job may use. */
  interface Context extends JobContext {
    @Override
    RunSettings settings();

    JobThreads workers();

    /**
     * As {@link #begin}, without the checks and the cost of a {@link MatchWriter}. A worker may
     * call it.
     */
    OpenMatch beginMatch(MatchStart start);
  }

  void read(Context context) throws IOException;

  @Override
  default void run(JobContext context) throws IOException {
    read((Context) context);
  }
}
