package dev.postgame;

import dev.postgame.model.Comparison;
import dev.postgame.output.Printer;
import dev.postgame.output.comparison.ComparisonTables;
import dev.postgame.output.comparison.ComparisonText;
import dev.postgame.output.csv.Csv;
import dev.postgame.output.csv.CsvPrinter;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.standings.StandingsPrinter;
import dev.postgame.output.text.ListPrinter;
import dev.postgame.output.text.MarkdownPage;
import dev.postgame.output.text.TerminalPage;
import dev.postgame.output.text.TextPage;
import dev.postgame.output.text.TextPrinter;
import dev.postgame.season.SeasonBuilder;
import dev.postgame.season.league.LeagueRules;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Builds a {@link ReportWriter} that prints. */
public final class ReportFormat {
  private enum Kind {
    TEXT,
    MARKDOWN,
    CSV,
    JSON
  }

  private final Kind kind;
  private int width = 100;
  private boolean colour;
  private @Nullable String table;
  private boolean summary;
  private boolean listing;
  private @Nullable Postgame standings;

  private ReportFormat(Kind kind) {
    this.kind = kind;
  }

  /** Starts with aligned text, for people. */
  public static ReportFormat text() {
    return new ReportFormat(Kind.TEXT);
  }

  /** Starts with GitHub-flavoured Markdown. */
  public static ReportFormat markdown() {
    return new ReportFormat(Kind.MARKDOWN);
  }

  /** Starts with CSV, which has one table: {@code players}, unless another is chosen. */
  public static ReportFormat csv() {
    return new ReportFormat(Kind.CSV);
  }

  /** Starts with the JSON result, which has every table. */
  public static ReportFormat json() {
    return new ReportFormat(Kind.JSON);
  }

  /** Fits text to so many columns (100), at least 40, and says whether it may have colours (no). */
  public ReportFormat terminal(int width, boolean colour) {
    if (width < 40) {
      throw new IllegalArgumentException("text needs at least 40 columns");
    }
    this.width = width;
    this.colour = colour;
    return this;
  }

  /** Prints only the table with this key, whole. JSON always has every table, and refuses this. */
  public ReportFormat table(String key) {
    if (kind == Kind.JSON) {
      throw new IllegalStateException("JSON has every table");
    }
    table = key;
    return this;
  }

  /**
   * Prints the totals across the matches: in JSON after the matches, and otherwise in their place.
   */
  public ReportFormat summary() {
    summary = true;
    return this;
  }

  /**
   * Prints only each match's id, times, files and details. For CSV, choose the summary's table
   * {@code matches}.
   */
  public ReportFormat listing() {
    if (kind == Kind.CSV) {
      throw new IllegalStateException("CSV has no listing");
    }
    listing = true;
    return this;
  }

  /**
   * Prints the league table, series and ratings of the matches in their place, by this analyzer's
   * games and points. For CSV the table is {@code teams}, unless another is chosen.
   */
  public ReportFormat standings(Postgame postgame) {
    standings = postgame;
    return this;
  }

  /**
   * Starts the output.
   *
   * @throws IllegalArgumentException if standings are to be printed, and have no such table
   */
  public ReportWriter open(Writer out) throws IOException {
    if (standings != null) {
      return new ReportWriter(ofStandings(standings, out), () -> {});
    }
    Printer printer =
        switch (kind) {
          case TEXT -> on(new TerminalPage(out, width, colour));
          case MARKDOWN -> on(new MarkdownPage(out));
          case CSV -> new CsvPrinter(out, table == null ? "players" : table, summary);
          case JSON -> new JsonPrinter(out, !listing, summary);
        };
    return new ReportWriter(printer, () -> {});
  }

  /**
   * Prints a comparison. Text and Markdown have the clearest figures, or with {@code everyFigure}
   * all; CSV and JSON always have all.
   */
  public void write(Comparison comparison, boolean everyFigure, Writer out) throws IOException {
    switch (kind) {
      case TEXT ->
          ComparisonText.write(comparison, new TerminalPage(out, width, colour), everyFigure);
      case MARKDOWN -> ComparisonText.write(comparison, new MarkdownPage(out), everyFigure);
      case CSV -> Csv.write(ComparisonTables.changes(comparison), out);
      case JSON -> JsonPrinter.write(ComparisonTables.all(comparison), comparison.caveats(), out);
    }
  }

  private Printer ofStandings(Postgame postgame, Writer out) {
    if (table != null && !StandingsPrinter.TABLES.contains(table)) {
      throw new IllegalArgumentException(
          "the tables of standings are " + String.join(", ", StandingsPrinter.TABLES));
    }
    SeasonBuilder seasons = new SeasonBuilder(postgame.games());
    LeagueRules rules = postgame.leagueRules();
    return switch (kind) {
      case TEXT ->
          StandingsPrinter.text(seasons, rules, new TerminalPage(out, width, colour), table);
      case MARKDOWN -> StandingsPrinter.text(seasons, rules, new MarkdownPage(out), table);
      case CSV -> StandingsPrinter.csv(seasons, rules, out, table == null ? "teams" : table);
      case JSON -> StandingsPrinter.json(seasons, rules, out);
    };
  }

  private Printer on(TextPage page) {
    return listing ? new ListPrinter(page) : new TextPrinter(page, table, summary);
  }
}
