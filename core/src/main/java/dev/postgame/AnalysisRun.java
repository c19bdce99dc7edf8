package dev.postgame;

import dev.postgame.anonymize.Anonymizer;
import dev.postgame.anonymize.FormerNamesKeeper;
import dev.postgame.correction.CorrectionFinder;
import dev.postgame.correction.CorrectionKeeper;
import dev.postgame.correction.Corrector;
import dev.postgame.engine.EngineContext;
import dev.postgame.engine.JobThreads;
import dev.postgame.engine.MatchTimes;
import dev.postgame.engine.RunSettings;
import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.input.ReadingShortcuts;
import dev.postgame.input.TemporaryCopies;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.Job;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.ProblemLog;
import dev.postgame.summary.SummaryBuilder;
import dev.postgame.timeline.EventKeeper;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;

/**
 * Reads inputs into reports: jobs run side by side, and their matches reach the receiver in a fixed
 * order.
 */
final class AnalysisRun {
  private record Planning(
      RunSettings settings,
      ProblemLog problems,
      JobThreads workers,
      List<MatchTimes> matchTimes,
      List<Table> runTables)
      implements EngineContext {
    @Override
    public void runTable(Table table) {
      runTables.add(table);
    }
  }

  private static final int JOBS_AHEAD_A_THREAD = 4;
  private static final int MOST_JOBS_AHEAD = 128;
  private static final long MOST_BYTES_AHEAD = 48 << 20;

  private final RunRequest request;
  private final MatchReceiver receiver;
  private final Progress progress;
  private final ProblemLog problems = new ProblemLog();
  private final Anonymizer anonymizer = new Anonymizer();
  private final Set<String> pickedIds = new HashSet<>();
  private final Map<String, String> firstFilesByKey = new HashMap<>();
  private final SummaryBuilder summary;
  private final UnusedSettings unusedSettings;
  private final CorrectionFinder corrections;
  private Corrector corrector = new Corrector(List.of(), List.of());
  private boolean anyMatch;

  AnalysisRun(RunRequest request, MatchReceiver receiver, Progress progress) {
    this.request = request;
    this.receiver = receiver;
    this.progress = progress;
    this.corrections = new CorrectionFinder(request.corrections, problems);
    this.unusedSettings = new UnusedSettings(request, problems);
    this.summary =
        new SummaryBuilder(
            request.registry.games(), request.settings(), request.balanceKeys, problems);
  }

  Summary read(List<LogInput> inputs) {
    request.registry.refusals().forEach(problems::add);
    ExecutorService pool = JobThreads.daemonPool(request.threads);
    try (TemporaryCopies copies = new TemporaryCopies();
        JobThreads workers = new JobThreads(request.threads)) {
      discover(inputs, copies)
          .forEach(
              (game, entries) -> {
                receiver.beginGame(game);
                unusedSettings.addGame(game);
                if (isWanted(List.copyOf(entries))) {
                  read(
                      game, entries.stream().<LogFile>map(progress::watch).toList(), workers, pool);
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
    unusedSettings.finish();
    corrector.report(problems, request.matchIds.isEmpty() && !corrections.reachesFurther());
    reportMissingMatches();
    Summary totals =
        request.depth == RunSettings.Depth.LIST ? summary.buildWithoutTotals() : summary.build();
    totals = request.totals ? totals : new Summary(totals.matches(), List.of(), totals.problems());
    return request.anonymize ? anonymizer.apply(totals) : totals;
  }

  /**
   * Returns each game's files, and takes up the corrections. If those have a mistake, nothing is
   * read.
   */
  private Map<Game, List<InputFile>> discover(List<LogInput> inputs, TemporaryCopies copies) {
    Map<Game, List<InputFile>> found =
        new GameDiscovery(request, receiver, copies, corrections, problems).find(inputs);
    if (corrections.isBroken()) {
      return Map.of();
    }
    if (receiver instanceof CorrectionKeeper keeper) {
      keeper.keepCorrections(corrections.files());
      anyMatch = found.isEmpty() && !corrections.files().isEmpty();
    } else {
      corrector = new Corrector(corrections.files(), request.registry.games());
    }
    return found;
  }

  private void read(Game game, List<LogFile> files, JobThreads workers, ExecutorService pool) {
    RunRequest own = request.forGame(game);
    Planning planning =
        new Planning(
            own.settings(), new ProblemLog(), workers, matchTimesOf(game), new ArrayList<>());
    if (request.anonymize) {
      files.forEach(anonymizer::learnPath);
    }
    List<Job> jobs = plan(game, files, planning);
    boolean failed = takeProblems(planning.problems());
    Deque<RunningJob> running = new ArrayDeque<>();
    for (Job job : jobs) {
      if (isWanted(job.files())) {
        running.add(
            new RunningJob(game, job, own, workers, ReadingShortcuts.of(receiver)::prepare));
        pool.execute(running.getLast());
        while (isFarEnoughAhead(running)) {
          failed |= drain(running.removeFirst());
        }
      }
    }
    while (!running.isEmpty()) {
      failed |= drain(running.removeFirst());
    }
    List<Table> runTables =
        planning.runTables().stream()
            .map(table -> request.anonymize ? anonymizer.apply(table) : table)
            .toList();
    unusedSettings.addRunTables(runTables, own.teamAliases);
    summary.addRunTables(game.id(), runTables);
    receiver.finishedGame(files, runTables, failed);
  }

  private List<MatchTimes> matchTimesOf(Game game) {
    return receiver instanceof CorrectionKeeper keeper
        ? keeper.matchTimes().stream().filter(times -> times.game().equals(game.id())).toList()
        : List.of();
  }

  /**
   * Small jobs go on while a longer one is waited for, and many more of them while events are
   * stored, which is done in bursts.
   */
  private boolean isFarEnoughAhead(Deque<RunningJob> running) {
    int most = request.timelines ? MOST_JOBS_AHEAD : JOBS_AHEAD_A_THREAD * request.threads;
    return running.size() > request.threads
        && (running.size() > most
            || running.stream().mapToLong(RunningJob::bytes).sum() > MOST_BYTES_AHEAD);
  }

  private static List<Job> plan(Game game, List<LogFile> files, Planning planning) {
    try {
      return game.plan(files, planning);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      planning
          .problems()
          .add(
              RunningJob.failure(
                  files.size() == 1 ? files.get(0).name() : files.get(0).source(), e));
      return List.of();
    }
  }

  /** Files that the receiver does not want hold matches that it already has. */
  private boolean isWanted(List<LogFile> files) {
    boolean wanted = receiver.wants(files);
    if (!wanted) {
      anyMatch = true;
      unusedSettings.addUnreadFiles();
    }
    return wanted;
  }

  /** Hands over a job's matches, and returns whether it had an error. */
  private boolean drain(RunningJob job) {
    for (RunningJob.Output match = job.take(); match != null; match = job.take()) {
      if (request.picks(match.report().id())) {
        pickedIds.add(match.report().id());
        unusedSettings.add(job.game(), match.report());
        anyMatch = true;
        handOver(match, job.files());
      }
    }
    boolean failed = takeProblems(job.problems());
    receiver.finishedJob(job.files(), failed || !request.matchIds.isEmpty());
    return failed;
  }

  private void handOver(RunningJob.Output match, List<LogFile> files) {
    boolean copy = isCopy(match);
    Report corrected = copy && !request.copies ? null : corrector.apply(match.report()).report();
    if (corrected == null) {
      return;
    }
    Report report =
        request.anonymize ? anonymizer.apply(corrected, match.formerNames()) : corrected;
    if (copy) {
      summary.listOnly(report);
    } else if (request.totals || !request.balanceKeys.isEmpty()) {
      summary.add(report);
    } else {
      summary.checkOnly(report);
    }
    if (receiver instanceof FormerNamesKeeper keeper && !match.formerNames().isEmpty()) {
      keeper.keepFormerNames(match.formerNames());
    }
    progress.countMatch();
    if (receiver instanceof EventKeeper keeper && match.events() != null) {
      keeper.keepEvents(match.events());
    }
    receiver.accept(
        new MatchResult(
            report, match.course(), match.key(), match.identity(), files, match.events()));
  }

  /** Notes it if it is one. A mere listing has too little of a match to tell. */
  private boolean isCopy(RunningJob.Output match) {
    Report report = match.report();
    String original =
        request.depth == RunSettings.Depth.LIST
            ? null
            : firstFilesByKey.putIfAbsent(match.key(), firstFile(report));
    if (original != null) {
      problems.note(
          firstFile(report),
          0,
          "duplicate",
          "a match here is a copy of one in " + Problem.quote(original) + ", and counts once");
    }
    return original != null;
  }

  private static String firstFile(Report report) {
    return report.files().isEmpty() ? report.id() : report.files().get(0);
  }

  /** Returns whether one of them is an error. */
  private boolean takeProblems(ProblemLog log) {
    Problems found = log.problems();
    problems.addAll(found);
    return found.has(Severity.ERROR);
  }

  private void reportMissingMatches() {
    for (String id : request.matchIds) {
      if (!pickedIds.contains(id)) {
        problems.error(
            null,
            0,
            "no-match",
            "no match has the id " + Problem.quote(id) + "; the matches command lists them");
      }
    }
    if (!anyMatch && !problems.problems().has(Severity.ERROR)) {
      problems.error(null, 0, "no-match", "no match was found");
    }
  }
}
