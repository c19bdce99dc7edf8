package dev.postgame.output.standings;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Severity;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.Printer;
import dev.postgame.output.csv.Csv;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.text.TableLayout;
import dev.postgame.output.text.TextPage;
import dev.postgame.report.CorrectionMarks;
import dev.postgame.report.NumberText;
import dev.postgame.season.Season;
import dev.postgame.season.SeasonBuilder;
import dev.postgame.season.league.LeagueRules;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes matches together, and prints their standings at the end. */
public final class StandingsPrinter implements Printer {
  public static final List<String> TABLES =
      List.of(
          "teams",
          "series",
          "players",
          "head_to_head",
          "maps",
          "sides",
          "predictions",
          "uncounted",
          "corrections");

  private static final int MOST_TEAMS = 200;

  private interface Layout {
    void print(List<Season> seasons, Summary run) throws IOException;
  }

  private final SeasonBuilder builder;
  private final LeagueRules rules;
  private final Layout layout;

  private StandingsPrinter(SeasonBuilder builder, LeagueRules rules, Layout layout) {
    this.builder = builder;
    this.rules = rules;
    this.layout = layout;
  }

  /** Prints the table with this key whole, or with null the top of each. */
  public static Printer text(
      SeasonBuilder builder, LeagueRules rules, TextPage page, @Nullable String only) {
    return new StandingsPrinter(
        builder,
        rules,
        (seasons, run) -> {
          for (Season season : seasons) {
            print(season, page, only);
          }
          for (Problem problem : run.problems().listed()) {
            if (problem.code().equals(CorrectionMarks.EXCLUDED)) {
              page.aside("Corrected: " + problem.message() + ".");
            }
          }
        });
  }

  public static Printer csv(SeasonBuilder builder, LeagueRules rules, Writer out, String key) {
    return new StandingsPrinter(
        builder,
        rules,
        (seasons, run) ->
            joined(seasons).stream()
                .filter(table -> table.key().equals(key))
                .forEach(table -> Csv.write(table, out)));
  }

  public static Printer json(SeasonBuilder builder, LeagueRules rules, Writer out) {
    return new StandingsPrinter(
        builder,
        rules,
        (seasons, run) ->
            JsonPrinter.write(joined(seasons), bearingOnResults(run.problems()), out));
  }

  @Override
  public void match(Report report) {
    builder.add(report);
  }

  @Override
  public void finish(Summary summary) throws IOException {
    layout.print(builder.build(rules), summary);
  }

  private static void print(Season season, TextPage page, @Nullable String only)
      throws IOException {
    page.title(
        season.game()
            + (season.gameTag() == null ? "" : ", " + season.gameTag())
            + ": "
            + NumberText.counted(season.matches().size(), "match", "matches"));
    SeasonTables tables = new SeasonTables(season);
    for (Table table : tables.all()) {
      if (only == null) {
        int most = table.key().equals("teams") ? MOST_TEAMS : page.minorRows();
        TableLayout.section(page, withMainColumns(table), tables.cells(), most);
      } else if (only.equals(table.key())) {
        TableLayout.section(page, withIdsShown(table), tables.cells(), Integer.MAX_VALUE);
      }
    }
  }

  /** Leaves out the notes about reading, so that logs and their library give the same. */
  private static Problems bearingOnResults(Problems all) {
    List<Problem> kept =
        all.listed().stream()
            .filter(
                problem ->
                    problem.severity() != Severity.NOTE
                        || problem.code().equals(CorrectionMarks.EXCLUDED))
            .toList();
    Map<String, Long> counts = new HashMap<>(all.counts());
    counts.keySet().retainAll(kept.stream().map(Problem::code).collect(Collectors.toSet()));
    return new Problems(kept, counts);
  }

  private static Table withMainColumns(Table table) {
    return new Table(
        table.key(),
        table.title(),
        table.description(),
        table.columns().stream().filter(Column::primary).toList(),
        table.rows());
  }

  /** Text leaves out an id that has a name beside it, but a correction needs it. */
  private static Table withIdsShown(Table table) {
    if (table.columns().stream().noneMatch(column -> column.key().equals("name"))) {
      return table;
    }
    Column id = Column.of("shown_id", "Id", Column.Type.TEXT, "");
    return new Table(
        table.key(),
        table.title(),
        table.description(),
        Stream.concat(table.columns().stream(), Stream.of(id)).toList(),
        table.rows().stream().map(row -> row.toBuilder().set(id, row.get("id")).build()).toList());
  }

  /** Returns each table with the rows of every game, and the game in front. */
  private static List<Table> joined(List<Season> seasons) {
    Column game = Column.of("game", "Game", Column.Type.TEXT, "The game.");
    Column tag = Column.of("game_tag", "Game tag", Column.Type.TEXT, "The replays' tag game.");
    Map<String, Table> joined = new LinkedHashMap<>();
    TABLES.forEach(key -> joined.put(key, Table.of(key, "", "", List.of(game))));
    for (Season season : seasons) {
      for (Table table : new SeasonTables(season).all()) {
        List<Row> rows = new ArrayList<>(requireNonNull(joined.get(table.key())).rows());
        table
            .rows()
            .forEach(
                row ->
                    rows.add(
                        row.toBuilder()
                            .set(game, season.game())
                            .set(tag, season.gameTag())
                            .build()));
        List<Column> columns = new ArrayList<>(List.of(game));
        columns.addAll(table.columns());
        columns.add(tag);
        joined.put(table.key(), new Table(table.key(), "", "", columns, rows));
      }
    }
    return List.copyOf(joined.values());
  }
}
