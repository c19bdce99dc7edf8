package dev.postgame.run;

import dev.postgame.engine.Game;
import dev.postgame.engine.Job;
import dev.postgame.engine.Plan;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Search;
import dev.postgame.engine.Workers;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.input.TextDecoder;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ExecutorService;

/**
 * Reads inputs into reports: jobs run side by side, and their matches reach the sink in a fixed
 * order.
 */
public final class Run {
  private final RunRequest request;
  private final MatchReceiver sink;
  private final Progress progress;
  private final ProblemLog problems = new ProblemLog();
  private final Anonymizer anonymizer = new Anonymizer();
  private final Set<String> pickedIds = new HashSet<>();
  private final MatchList matches = new MatchList();
  private boolean anyLeftUnread;

  private Run(RunRequest request, MatchReceiver sink, Progress progress) {
    this.request = request;
    this.sink = sink;
    this.progress = progress;
  }

  public static Summary of(
      List<Input> inputs, RunRequest request, MatchReceiver sink, Progress progress) {
    return new Run(request, sink, progress).read(inputs);
  }

  private Summary read(List<Input> inputs) {
    List<Summary.GameTotals> totals = new ArrayList<>();
    ExecutorService pool = Workers.daemonPool(request.threads());
    try (TemporaryCopies spool = new TemporaryCopies();
        Workers workers = new Workers(request.threads())) {
      new GameDiscovery(request.game(), sink, spool, problems)
          .find(inputs)
          .forEach(
              (game, entries) -> {
                sink.beginGame();
                if (wanted(entries)) {
                  totals.add(
                      read(game, entries.stream().map(progress::watch).toList(), workers, pool));
                }
              });
    } catch (IOException e) {
      problems.note(
          null,
          0,
          "temporary-file",
          "a temporary file could not be removed: " + IoFailures.reason(e));
    } finally {
      pool.shutdownNow();
    }
    reportMissingMatches();
    totals.removeIf(game -> game.tables().stream().allMatch(table -> table.rows().isEmpty()));
    Problems found = problems.problems();
    return new Summary(
        matches.table(), totals, request.anonymize() ? anonymizer.apply(found) : found);
  }

  private Summary.GameTotals read(
      Game game, List<InputFile> entries, Workers workers, ExecutorService pool) {
    long errorsBefore = problems.errors();
    Plan plan = plan(game, entries, workers);
    GameAggregator fold =
        new GameAggregator(game, plan.summarizer(), request.settings().wantsVisuals());
    Deque<RunningJob> running = new ArrayDeque<>();
    for (Job job : plan.jobs()) {
      if (!wanted(job.files())) {
        continue;
      }
      running.add(new RunningJob(game, job, plan.summarizer(), request, workers));
      pool.execute(running.getLast());
      if (running.size() > request.threads()) {
        drain(running.removeFirst(), fold);
      }
    }
    while (!running.isEmpty()) {
      drain(running.removeFirst(), fold);
    }
    sink.finishedGame(entries, problems.errors() > errorsBefore);
    List<Table> own = plan.summarizer().finish(problems);
    return fold.totals(request.anonymize() ? own.stream().map(anonymizer::apply).toList() : own);
  }

  private Plan plan(Game game, List<InputFile> entries, Workers workers) {
    try {
      return game.plan(entries, new Search(request.settings(), problems, workers));
    } catch (RuntimeException | OutOfMemoryError e) {
      problems.add(RunningJob.failure(entries.get(0).root(), e));
      return new Plan(List.of());
    }
  }

  private boolean wanted(List<InputFile> files) {
    boolean wanted = sink.wants(files);
    anyLeftUnread |= !wanted;
    return wanted;
  }

  private void drain(RunningJob job, GameAggregator fold) {
    for (MatchResult match = job.take(); match != null; match = job.take()) {
      if (request.matchIds().isEmpty() || request.matchIds().contains(match.report().id())) {
        pickedIds.add(match.report().id());
        Report report =
            request.anonymize()
                ? anonymizer.apply(match.report(), match.formerNames())
                : match.report();
        fold.add(report, job.job(), matches.size());
        matches.add(report);
        progress.countMatch();
        sink.accept(match.with(report));
      }
    }
    problems.addAll(job.problems().problems());
    sink.finishedJob(job.job().files(), job.problems().errors() > 0);
  }

  private void reportMissingMatches() {
    for (String id : new TreeSet<>(request.matchIds())) {
      if (!pickedIds.contains(id)) {
        problems.error(
            null,
            0,
            "no-match",
            "no match has the id " + TextDecoder.quote(id) + "; the matches command lists them");
      }
    }
    if (matches.size() == 0 && !anyLeftUnread && problems.errors() == 0) {
      problems.error(null, 0, "no-match", "no match was found");
    }
  }
}
