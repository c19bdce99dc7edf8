package dev.postgame.anonymize;

import static dev.postgame.anonymize.MatchStandIns.each;

import dev.postgame.model.Column;
import dev.postgame.model.Fact;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.report.BuiltReport;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.spi.Columns;
import dev.postgame.spi.LogFile;
import dev.postgame.table.Careers;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Replaces players' names and ids, and the names of files and folders, throughout a run's reports.
 */
public final class Anonymizer {
  /** The keys of the columns and details that may hold the name of a file or folder. */
  private static final Set<String> PATH_KEYS =
      Set.of("file", "folder", "event", "fixture", "robot");

  private final StandInNames standIns = new StandInNames();

  /** Those of the latest report. */
  private MatchStandIns match = new MatchStandIns(standIns);

  /** Comes before anything that may name the file, or a folder above it. */
  public void learnPath(LogFile file) {
    // A game may be handed a folder too, which has the size 0.
    standIns.learnPath(file.name(), file.fileName(), file.location(), file.size() == 0);
  }

  /** Likewise for a file that a library lists. */
  public void learnPath(String name, String location, boolean isFolder) {
    standIns.learnPath(name, name.substring(name.lastIndexOf('/') + 1), location, isFolder);
  }

  public Report apply(Report report, Map<String, String> formerNames) {
    match = new MatchStandIns(standIns);
    match.learn(report);
    formerNames.forEach((name, id) -> standIns.learn(id, name));
    StoryAnonymizer story = new StoryAnonymizer(standIns, match);
    return new BuiltReport(
        id(report),
        report.game(),
        report.startedAt(),
        report.durationMs(),
        report.map(),
        report.arena(),
        match.teamOrNull(report.winner()),
        report.files().stream().map(standIns::file).sorted().toList(),
        source(report),
        details(report),
        report.events(),
        withIds(report.teams(), match.teamsOfOne()::contains),
        withIds(report.players(), id -> true),
        each(report.tables(), this::apply),
        each(
            report.score(),
            change -> new ScoreChange(change.t(), match.team(change.team()), change.score())),
        each(report.moments(), story::apply),
        story.apply(report.story()),
        new VisualsAnonymizer(standIns, match).apply(report.visuals()),
        apply(report.problems()));
  }

  /**
   * A game's own totals may hold rows that were in no report. Those by player and by team come from
   * anonymized reports alone.
   */
  public Summary apply(Summary summary) {
    return new Summary(
        summary.matches(),
        each(
            summary.games(),
            game ->
                new Summary.GameTotals(
                    game.game(),
                    game.title(),
                    each(
                        game.tables(),
                        table ->
                            table.key().equals("players") || table.key().equals("teams")
                                ? table
                                : apply(table)),
                    game.trends(),
                    game.maps())),
        apply(summary.problems()));
  }

  /** Keeps only which matches came from one folder. */
  private @Nullable String source(Report report) {
    String source = report.source();
    return source == null ? null : standIns.folder(source);
  }

  private Problems apply(Problems problems) {
    return new Problems(
        each(
            problems.listed(),
            problem ->
                new Problem(
                    problem.file() == null ? null : standIns.file(problem.file()),
                    problem.line(),
                    problem.severity(),
                    problem.code(),
                    standIns.message(problem.message()))),
        problems.counts());
  }

  public Table apply(Table table) {
    return new Table(
        table.key(),
        table.title(),
        standIns.text(table.description()),
        table.columns(),
        each(table.rows(), row -> apply(table, row).build()));
  }

  /** A match that is named after its file or folder is named after the stand-in. */
  private String id(Report report) {
    for (String file : report.files()) {
      String stem =
          file.substring(file.lastIndexOf('/') + 1)
              .replaceFirst("(?i)(?<=.)(\\.[^.]*?)?(\\.(gz|zst|xz|bz2))?$", "");
      if (report.id().matches(Pattern.quote(stem) + "(-\\d+)?")) {
        return standIns.file(file) + report.id().substring(stem.length());
      }
    }
    return standIns.isFolder(report.id())
        ? standIns.folder(report.id())
        : standIns.label(report.id());
  }

  private Table withIds(Table table, Predicate<String> isPlayer) {
    return new Table(
        table.key(),
        table.title(),
        table.description(),
        table.columns(),
        each(
            table.rows(),
            row -> {
              String id = String.valueOf(row.text("id"));
              Row.Builder result = apply(table, row).set(Columns.ID, id);
              if (isPlayer.test(id)) {
                result
                    .set(Columns.ID, standIns.id(id))
                    .set(Columns.NAME, standIns.name(id))
                    .set(CorrectionMarks.LOGGED_NAME, null)
                    .set(Careers.CORRECTED, match.player(row.text(Careers.CORRECTED.key())));
              }
              return result.build();
            }));
  }

  private Row.Builder apply(Table table, Row row) {
    Row.Builder result = row.toBuilder();
    for (Column column : table.columns()) {
      String text = row.text(column.key());
      if (text != null) {
        result.set(
            column,
            switch (column.type()) {
              case PLAYER -> standIns.isPlayer(text) ? standIns.id(text) : text;
              case TEAM -> match.team(text);
              case LINK -> null;
              default -> textUnder(column.key()).apply(text);
            });
      }
    }
    return result;
  }

  /** What a person attached may name anyone, so it is left out. */
  private List<Fact> details(Report report) {
    boolean corrected = !CorrectionMarks.changes(report).isEmpty();
    return report.details().stream()
        .filter(fact -> !(corrected && CorrectionMarks.ATTACHED.contains(fact.key())))
        .map(this::apply)
        .toList();
  }

  private Fact apply(Fact fact) {
    return new Fact(
        fact.key(), fact.label(), MatchStandIns.within(fact.value(), textUnder(fact.key())));
  }

  private UnaryOperator<String> textUnder(String key) {
    if (key.equals(CorrectionMarks.CHANGES)) {
      return standIns::message;
    }
    if (key.equals("tags") || key.equals(CorrectionMarks.SERIES)) {
      return standIns::label;
    }
    return PATH_KEYS.contains(key) ? standIns::path : standIns::text;
  }
}
