package dev.postgame;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.EngineJob;
import dev.postgame.engine.JobThreads;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.RunSettings;
import dev.postgame.input.IoFailures;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.registry.PluginGame;
import dev.postgame.report.BuiltReport;
import dev.postgame.report.LineQuoter;
import dev.postgame.report.QuotedGame;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Game;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import dev.postgame.spi.MatchWriter;
import dev.postgame.spi.ProblemLog;
import dev.postgame.story.StoryBuilder;
import dev.postgame.story.course.MatchCourse;
import dev.postgame.story.course.PlayRecorder;
import dev.postgame.table.MatchKey;
import dev.postgame.timeline.EventStore;
import dev.postgame.writer.CheckedMatchWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A job on its own thread. It waits when its reports are not being taken, so memory stays flat. */
final class RunningJob implements EngineJob.Context, Runnable {
  /** A finished match, before it is anonymized. */
  record Output(
      Report report,
      MatchCourse course,
      String key,
      MatchIdentity identity,
      @Nullable EventStore events,
      Map<String, String> formerNames) {}

  private final Game game;
  private final Job job;
  private final long bytes;
  private final RunRequest request;
  private final JobThreads workers;
  private final UnaryOperator<Report> prepare;
  private final @Nullable LineQuoter quoter;
  private final ProblemLog problems = new ProblemLog();
  private final BlockingQueue<Optional<Output>> finished = new LinkedBlockingQueue<>();

  /** Only matches wait for room: the end must get through even if a game interrupts its thread. */
  private final Semaphore room = new Semaphore(2);

  private final List<CheckedMatchWriter> unfinished = new ArrayList<>();

  /** A match that is never finished has no report to carry them. */
  private final Queue<ProblemLog> unreported = new ConcurrentLinkedQueue<>();

  RunningJob(
      Game game, Job job, RunRequest request, JobThreads workers, UnaryOperator<Report> prepare) {
    this.game = game;
    this.job = job;
    this.bytes = job.files().stream().mapToLong(LogFile::size).sum();
    this.request = request;
    this.workers = workers;
    this.prepare = prepare;
    this.quoter =
        game instanceof QuotedGame quoted && request.settings().wantsVisuals()
            ? new LineQuoter(quoted, job.files())
            : null;
  }

  Game game() {
    return game;
  }

  List<LogFile> files() {
    return job.files();
  }

  long bytes() {
    return bytes;
  }

  /** Waits for the next match; returns null once the job has ended. */
  @Nullable Output take() {
    try {
      Output match = finished.take().orElse(null);
      room.release();
      return match;
    } catch (InterruptedException e) {
      throw cancelled();
    }
  }

  @Override
  public void run() {
    String file = files().get(0).name();
    try {
      try (quoter) {
        job.work().run(this);
      } finally {
        unreported.forEach(log -> problems.addAll(log.problems()));
      }
      reportUnfinished(file);
    } catch (IOException
        | RuntimeException
        | OutOfMemoryError
        | StackOverflowError
        | AssertionError
        | LinkageError e) {
      problems.add(failure(file, e));
    } finally {
      finished.add(Optional.empty());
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
  public RunSettings settings() {
    return request.settings();
  }

  @Override
  public JobThreads workers() {
    return workers;
  }

  @Override
  public ProblemLog problems() {
    return problems;
  }

  @Override
  public MatchWriter begin(MatchStart start) {
    CheckedMatchWriter writer = new CheckedMatchWriter(game, start, this::beginMatch);
    unfinished.removeIf(CheckedMatchWriter::isFinished);
    unfinished.add(writer);
    return writer;
  }

  @Override
  public OpenMatch beginMatch(MatchStart start) {
    AtomicReference<PlayRecorder> plays = new AtomicReference<>();
    AtomicReference<EventStore> store = new AtomicReference<>();
    OpenMatch match =
        new OpenMatch(
            new ReportBuilder(game.id(), files().get(0).source(), start),
            settings(),
            done -> {
              if (quoter != null) {
                quoter.addTo(done.report().visuals());
              }
              BuiltReport report = done.report().build();
              done.report().dropVisuals();
              MatchCourse course = requireNonNull(plays.get()).course(report);
              Report told = StoryBuilder.tell(report, course, request.chances);
              unreported.remove(done.problems());
              put(
                  new Output(
                      request.picks(report.id()) ? prepare.apply(told) : told,
                      course,
                      MatchKey.of(report, done.identity(), done.eventChecksum()),
                      done.identity(),
                      store.get(),
                      done.roster().formerNames()));
            });
    unreported.add(match.problems());
    plays.set(match.listen(new PlayRecorder(match)));
    if (request.timelines) {
      store.set(match.listen(new EventStore(match)));
    }
    return match;
  }

  private void reportUnfinished(String file) {
    unfinished.removeIf(CheckedMatchWriter::isFinished);
    if (!unfinished.isEmpty() && !problems.problems().has(Severity.ERROR)) {
      for (CheckedMatchWriter writer : unfinished) {
        problems.error(
            file,
            0,
            PluginGame.FAILED,
            "the game "
                + game.id()
                + " began the match "
                + Problem.quote(writer.id())
                + ", and neither finished it nor said why");
      }
    }
  }

  private void put(Output match) {
    try {
      room.acquire();
    } catch (InterruptedException e) {
      throw cancelled();
    }
    finished.add(Optional.of(match));
  }

  private static CancellationException cancelled() {
    Thread.currentThread().interrupt();
    return new CancellationException("the run was stopped");
  }
}
