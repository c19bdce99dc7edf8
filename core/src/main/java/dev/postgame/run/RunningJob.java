package dev.postgame.run;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.JobContext;
import dev.postgame.engine.Match;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Settings;
import dev.postgame.engine.Summarizer;
import dev.postgame.engine.Workers;
import dev.postgame.input.InputException;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.timeline.EventStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A job on its own thread. It waits when its reports are not being taken, so memory stays flat. */
final class RunningJob implements JobContext, Runnable {
  private final Game game;
  private final Job job;
  private final Summarizer summarizer;
  private final RunRequest request;
  private final Workers workers;
  private final ProblemLog problems = new ProblemLog();
  private final BlockingQueue<Optional<MatchResult>> finished = new ArrayBlockingQueue<>(2);

  RunningJob(Game game, Job job, Summarizer summarizer, RunRequest request, Workers workers) {
    this.summarizer = summarizer;
    this.game = game;
    this.job = job;
    this.request = request;
    this.workers = workers;
  }

  Job job() {
    return job;
  }

  /** Waits for the next match; returns null once the job has ended. */
  @Nullable MatchResult take() {
    try {
      return finished.take().orElse(null);
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  @Override
  public void run() {
    String file = job.files().isEmpty() ? null : job.files().get(0).name();
    try {
      job.work().run(this);
    } catch (IOException
        | RuntimeException
        | OutOfMemoryError
        | StackOverflowError
        | LinkageError e) {
      problems.add(failure(file, e));
    } finally {
      if (!Thread.currentThread().isInterrupted()) {
        put(Optional.empty());
      }
    }
  }

  /** Returns the error to report for whatever stopped the reading of a file. */
  static Problem failure(@Nullable String file, Throwable cause) {
    if (cause instanceof InputException input) {
      return input.problem(file, 0);
    }
    if ((cause instanceof UncheckedIOException ? cause.getCause() : cause)
        instanceof IOException io) {
      return IoFailures.unreadable(file, io);
    }
    if (cause instanceof OutOfMemoryError) {
      return new Problem(
          file,
          null,
          Severity.ERROR,
          "limit",
          "Java ran out of memory; give it more, as with POSTGAME_OPTS=-Xmx4g");
    }
    String where = cause.getStackTrace().length == 0 ? "" : " at " + cause.getStackTrace()[0];
    return new Problem(
        file,
        null,
        Severity.ERROR,
        "internal-error",
        "Postgame failed on this file, which is a bug: " + cause.getClass().getName() + where);
  }

  @Override
  public Settings settings() {
    return request.settings();
  }

  @Override
  public Workers workers() {
    return workers;
  }

  @Override
  public ProblemLog problems() {
    return problems;
  }

  @Override
  public Match begin(String id) {
    AtomicReference<EventStore> store = new AtomicReference<>();
    Match match =
        new Match(
            game.id(),
            id,
            settings(),
            done ->
                put(
                    Optional.of(
                        new MatchResult(
                            done.report().build(),
                            done.identity(),
                            store.get(),
                            job,
                            summarizer,
                            done.roster().formerNames()))));
    if (request.timelines()) {
      store.set(match.listen(new EventStore(match)));
    }
    return match;
  }

  private void put(Optional<MatchResult> item) {
    try {
      finished.put(item);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      if (item.isPresent()) {
        throw cancelled();
      }
    }
  }

  private static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("the run was stopped");
  }
}
