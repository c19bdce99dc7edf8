package dev.postgame.correction;

import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.report.NumberText;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.summary.AbsentGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Corrects the reports of one run, and then says what it did and what it could not do. */
public final class Corrector {
  public static final String AMBIGUOUS = "ambiguous-correction";
  private static final String APPLIED = "corrected";
  private static final String UNKNOWN = "unknown-correction";

  /** A report with its corrections, or null if it is excluded. */
  public record Corrected(@Nullable Report report, List<AppliedCorrection> changes) {}

  private final List<Game> games;

  private final CorrectionIndex index;
  private final Map<Correction, Integer> matchCounts = new HashMap<>();
  private final Map<Correction, AppliedCorrection> firstChanges = new HashMap<>();
  private final Map<Correction, String> refusals = new HashMap<>();
  private final List<Correction> all;

  /** Of two files that clash, the later counts. */
  public Corrector(List<CorrectionFile> files, List<Game> games) {
    this.games = games;
    this.all = files.stream().flatMap(file -> file.corrections().stream()).toList();

    this.index = new CorrectionIndex(all);
  }

  /** Returns the id that names a match most exactly. */
  public static String idOf(Report report) {
    List<String> ids = CorrectionIndex.idsOf(report);
    return ids.get(ids.size() - 1);
  }

  public Corrected apply(Report logged) {
    if (all.isEmpty()) {
      return new Corrected(logged, List.of());
    }
    Corrected result =
        new ReportCorrection(AbsentGame.unlessAmong(games, logged.game()), logged, index, refusals)
            .make();
    result.changes.forEach(change -> firstChanges.putIfAbsent(change.cause(), change));
    result.changes.stream()
        .map(AppliedCorrection::cause)
        .distinct()
        .forEach(cause -> matchCounts.merge(cause, 1, Integer::sum));
    return result;
  }

  /**
   * Adds a note for each correction that changed something, and a problem for each that could not.
   *
   * @param sawAll whether every match that the corrections may be meant for was applied to
   */
  public void report(ProblemLog problems, boolean sawAll) {
    for (Correction each : all) {
      AppliedCorrection change = firstChanges.get(each);
      int count = matchCounts.getOrDefault(each, 0);
      if (change == null) {
        Optional.ofNullable(refusals.get(each))
            .ifPresent(why -> problems.warning(each.file(), each.line(), UNKNOWN, why));
      } else if (each.subject() != Correction.Subject.MATCH) {
        problems.note(
            each.file(),
            each.line(),
            APPLIED,
            change.describe() + ", in " + NumberText.counted(count, "match", "matches"));
      } else {
        reportOfMatch(change, count, problems);
      }
    }
    index.forEachUnknown(
        (source, message) ->
            problems.add(
                new Problem(
                    source.file(),
                    (long) source.line(),
                    sawAll ? Severity.WARNING : Severity.NOTE,
                    UNKNOWN,
                    sawAll ? message : "among the matches read, " + message)));
  }

  private static void reportOfMatch(AppliedCorrection change, int count, ProblemLog problems) {
    Correction cause = change.cause();
    String id = Problem.quote(cause.id());
    if (cause.key() == Correction.Key.EXCLUDE) {
      problems.note(cause.file(), cause.line(), CorrectionMarks.EXCLUDED, change.describe());
    } else {
      problems.note(cause.file(), cause.line(), APPLIED, "in " + id + ", " + change.describe());
    }
    if (count > 1) {
      problems.warning(
          cause.file(),
          cause.line(),
          AMBIGUOUS,
          count
              + " matches have the id "
              + id
              + ", and all were corrected; to name one, add its start, as in id@2030-03-01 or id@2030-03-01T18:00:00Z");
    }
  }
}
