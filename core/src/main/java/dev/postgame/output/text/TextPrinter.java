package dev.postgame.output.text;

import dev.postgame.model.Column;
import dev.postgame.model.Fact;
import dev.postgame.model.Moment;
import dev.postgame.model.Report;
import dev.postgame.model.Story;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.model.Times;
import dev.postgame.output.CellFormatter;
import dev.postgame.output.EventCountText;
import dev.postgame.output.Printer;
import dev.postgame.report.EvenSample;
import dev.postgame.report.NumberText;
import dev.postgame.report.ResultLine;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells of each match, or of the totals across them, on a page. */
public final class TextPrinter implements Printer {
  private static final int MOMENTS = 200;
  private static final int MAIN_ROWS = 200;

  private final TextPage page;
  private final @Nullable String onlyTable;
  private final boolean ofSummary;

  /**
   * Makes a printer.
   *
   * @param onlyTable the key of the one table to print, whole; null for all
   * @param ofSummary whether to print the totals across matches instead of each match
   */
  public TextPrinter(TextPage page, @Nullable String onlyTable, boolean ofSummary) {
    this.page = page;
    this.onlyTable = onlyTable;
    this.ofSummary = ofSummary;
  }

  @Override
  public void match(Report report) throws IOException {
    if (ofSummary) {
      return;
    }
    CellFormatter cells = CellFormatter.of(report);
    page.title(report.id());
    page.line(headline(report));
    if (onlyTable == null) {
      page.line(EventCountText.of(report));
      details(page, report);
      story(report.story());
    }
    if (onlyTable != null || !isFreeForAll(report)) {
      section(briefly(report.teams()), cells, MAIN_ROWS);
      section(report.players(), cells, MAIN_ROWS);
    } else {
      if (report.teams().rows().stream().anyMatch(team -> team.get("score") != null)) {
        section(scoresOnly(report.teams()), cells, MAIN_ROWS);
      }
      section(withoutTeams(report.players()), cells, MAIN_ROWS);
    }
    if (onlyTable == null) {
      moments(report.moments());
    }
    for (Table table : report.tables()) {
      section(briefly(table), cells, page.minorRows());
    }
  }

  @Override
  public void finish(Summary summary) throws IOException {
    if (!ofSummary) {
      return;
    }
    page.title(
        "Totals of " + NumberText.counted(summary.matches().rows().size(), "match", "matches"));
    section(summary.matches(), CellFormatter.PLAIN, page.minorRows());
    for (Summary.GameTotals game : summary.games()) {
      page.title(game.title());
      for (Table table : game.tables()) {
        section(briefly(table), CellFormatter.PLAIN, MAIN_ROWS);
      }
    }
  }

  private void section(Table table, CellFormatter cells, int most) throws IOException {
    if (onlyTable == null || onlyTable.equals(table.key())) {
      TableLayout.section(page, table, cells, onlyTable == null ? most : Integer.MAX_VALUE);
    }
  }

  /** Returns the table with its main columns only, unless it was asked for by name. */
  private Table briefly(Table table) {
    List<Column> main = table.columns().stream().filter(Column::primary).toList();
    long hidden = CellFormatter.shown(table).stream().filter(column -> !column.primary()).count();
    if (onlyTable != null || hidden == 0) {
      return table;
    }
    String hint =
        "--table "
            + table.key()
            + " has "
            + NumberText.counted(hidden, "more column", "more columns")
            + ".";
    return new Table(
        table.key(), table.title(), (table.description() + " " + hint).strip(), main, table.rows());
  }

  /** Teams of one would only repeat the players' figures. */
  private static boolean isFreeForAll(Report report) {
    return !report.players().rows().isEmpty()
        && report.players().rows().stream()
            .allMatch(row -> Objects.equals(row.get("id"), row.get("team")));
  }

  private static Table withoutTeams(Table players) {
    return new Table(
        players.key(),
        players.title(),
        players.description(),
        players.columns().stream().filter(column -> !column.key().equals("team")).toList(),
        players.rows());
  }

  private static Table scoresOnly(Table teams) {
    return new Table(
        teams.key(),
        "Scores",
        "",
        teams.columns().stream()
            .filter(column -> Set.of("name", "score").contains(column.key()))
            .toList(),
        teams.rows());
  }

  static void details(TextPage page, Report report) throws IOException {
    for (Fact fact : report.details()) {
      if (fact.value() != null && !CellFormatter.fact(fact.value()).isEmpty()) {
        page.aside(fact.label() + ": " + CellFormatter.fact(fact.value()));
      }
    }
  }

  static String headline(Report report) {
    Long duration = report.durationMs();
    String winner = report.winner();
    return Stream.of(
            report.game(),
            report.map(),
            report.startedAt(),
            duration == null ? null : Times.clock(duration),
            winner == null ? null : "won by " + CellFormatter.of(report).team(winner),
            ResultLine.remark(report))
        .filter(Objects::nonNull)
        .map(String::valueOf)
        .collect(Collectors.joining(", "));
  }

  private void story(Story story) throws IOException {
    if (story.sentences().size() < 2) {
      return;
    }
    page.heading("What decided it");
    for (Moment sentence : story.sentences()) {
      page.line(Times.clock(sentence.t()) + "  " + sentence.text());
    }
    page.aside(story.method());
  }

  /** A {@code team_wipe} need not be of the whole team; its text says if it was. */
  private static String kind(Moment moment) {
    return moment.kind().equals("team_wipe") ? "losses" : moment.kind().replace('_', ' ');
  }

  private void moments(List<Moment> all) throws IOException {
    if (all.isEmpty()) {
      return;
    }
    List<Moment> moments = EvenSample.of(all, MOMENTS);
    page.heading("Key moments");
    page.table(
        List.of(
            new TextPage.TextColumn(
                "Time", true, moments.stream().map(moment -> Times.clock(moment.t())).toList()),
            new TextPage.TextColumn(
                "Kind", false, moments.stream().map(TextPrinter::kind).toList()),
            new TextPage.TextColumn(
                "What happened", false, moments.stream().map(Moment::text).toList())),
        1);
    if (all.size() > MOMENTS) {
      page.aside(
          "... and "
              + NumberText.counted(all.size() - (long) MOMENTS, "more moment", "more moments")
              + " between these: --json lists them.");
    }
  }
}
