package dev.postgame.writer;

import static dev.postgame.writer.DeclaredTables.isRoster;
import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.CreditLedger;
import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Problem;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.Game;
import dev.postgame.table.RowTotal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rows and credits of a game's own columns, and works out the cells that follow from
 * them.
 */
final class TableCollector {
  private static final String PLAYERS = "players";
  private static final String TEAMS = "teams";

  private final OpenMatch match;
  private final CreditLedger ledger;

  /** Each table with only the columns that the game may fill. */
  private final Map<String, Table> writable = new LinkedHashMap<>();

  private final Map<String, Table> whole = new HashMap<>();
  private final Map<String, List<Row>> rows = new HashMap<>();
  private final Set<String> unknown = new HashSet<>();
  private final Set<String> credited = new HashSet<>();

  TableCollector(Game game, OpenMatch match) {
    this.match = match;
    this.ledger = new CreditLedger(match);
    for (Table table : game.tables()) {
      whole.put(table.key(), table);
      writable.put(table.key(), table);
      rows.put(table.key(), new ArrayList<>());
    }
    for (Table given : DeclaredTables.given(game.isShooter())) {
      List<Column> own = new ArrayList<>(table(given.key()).columns());
      own.removeIf(
          column ->
              given.columns().contains(column)
                  && !(isRoster(given.key()) && column.equals(Columns.ID)));
      writable.compute(
          given.key(), (key, all) -> own.isEmpty() ? null : Table.of(key, "", "", own));
    }
  }

  void add(String key, Row row) {
    DeclaredTables.checkRow(table(key), row);
    String id = String.valueOf(row.text("id"));
    if (isRoster(key)
        && (key.equals(PLAYERS) ? match.roster().player(id) : match.roster().team(id))
            == Roster.NONE) {
      throw new BrokenRuleException(
          "a row of " + key + " has the id " + Problem.quote(id) + ", which was not added");
    }
    rowsOf(key).add(row);
  }

  void credit(int player, Column column, double amount, EventBatch event) {
    Column declared =
        table(PLAYERS).columns().stream()
            .filter(own -> own.key().equals(column.key()) && own.total() == Total.Simple.SUM)
            .findFirst()
            .orElseThrow(
                () ->
                    new BrokenRuleException(
                        Problem.quote(column.key())
                            + " is credited, and is not one of the game's own sums in players"));
    if (declared.type() == Column.Type.COUNT && amount != Math.rint(amount)) {
      throw new BrokenRuleException("the count " + column.key() + " is credited with a fraction");
    }
    credited.add(declared.key());
    ledger.credit(player, declared, amount, event, event.size() - 1);
  }

  boolean hasScore() {
    return columns(TEAMS).stream()
        .anyMatch(column -> column.key().equals(ShooterColumns.SCORE.key()));
  }

  void checkScore(double score) {
    if (hasScore()) {
      DeclaredTables.checkRow(table(TEAMS), Row.builder().set(ShooterColumns.SCORE, score).build());
    }
  }

  void unknown(Column column) {
    if (Stream.of(PLAYERS, TEAMS)
            .flatMap(key -> columns(key).stream())
            .noneMatch(known -> known.key().equals(column.key()))
        || Stream.of(Columns.ID, Columns.NAME)
            .anyMatch(needed -> needed.key().equals(column.key()))) {
      throw new BrokenRuleException(
          Problem.quote(column.key()) + " is called unknown, and is no figure of players or teams");
    }
    unknown.add(column.key());
  }

  /** Adds the game's own cells to these rows, and puts every table in the report. */
  void finish(List<Row> bareTeams, List<Row> barePlayers, ReportBuilder report) {
    List<Row> players =
        complete(
            PLAYERS,
            barePlayers,
            (player, column) ->
                column.total() == Total.Simple.SUM
                    ? ledger.total(match.roster().player(String.valueOf(player.text("id"))), column)
                    : null);
    Map<String, List<Row>> members =
        players.stream()
            .filter(row -> row.text("team") != null)
            .collect(Collectors.groupingBy(row -> row.text("team")));
    report.players(columns(PLAYERS), players);
    report.teams(
        columns(TEAMS),
        complete(
            TEAMS,
            bareTeams,
            (team, column) ->
                RowTotal.of(List.of(column), members.getOrDefault(team.text("id"), List.of()))
                    .build()
                    .number(column.key())));
    writable.forEach(
        (key, table) -> {
          if (!isRoster(key)) {
            report.table(
                table.withRows(
                    rowsOf(key).stream().map(row -> withRatios(table.columns(), row)).toList()));
          }
        });
    ledger.addEvidence(report);
  }

  private List<Row> complete(
      String key, List<Row> bare, BiFunction<Row, Column, @Nullable Double> counted) {
    Map<String, Row.Builder> byId = new LinkedHashMap<>();
    bare.forEach(row -> byId.put(row.text("id"), row.toBuilder()));
    for (Column column : table(key).columns()) {
      List<Row> stating =
          rowsOf(key).stream().filter(row -> row.get(column.key()) != null).toList();
      if (!stating.isEmpty() && key.equals(PLAYERS) && credited.contains(column.key())) {
        throw new BrokenRuleException(
            "players." + column.key() + " is both credited and stated in a row");
      }
      stating.forEach(
          row -> requireNonNull(byId.get(row.text("id"))).set(column, row.get(column.key())));
      if (stating.isEmpty()
          && column.total() instanceof Total.Simple way
          && way != Total.Simple.NONE) {
        bare.stream()
            .filter(row -> row.get(column.key()) == null)
            .forEach(
                row ->
                    requireNonNull(byId.get(row.text("id")))
                        .set(column, counted.apply(row, column)));
      }
    }
    for (Column column : columns(key)) {
      if (isUnknown(column)) {
        byId.values().forEach(row -> row.set(column, null));
      }
    }
    List<Column> known = columns(key).stream().filter(column -> !isUnknown(column)).toList();
    return byId.values().stream().map(row -> withRatios(known, row.build())).toList();
  }

  private boolean isUnknown(Column column) {
    return unknown.contains(column.key())
        || (column.total() instanceof Total.Ratio ratio
            && (unknown.contains(ratio.numerator()) || unknown.contains(ratio.denominator())));
  }

  private static Row withRatios(List<Column> columns, Row row) {
    List<Column> open =
        columns.stream()
            .filter(
                column -> column.total() instanceof Total.Ratio && row.get(column.key()) == null)
            .toList();
    return open.isEmpty() ? row : RowTotal.withRatios(open, row.toBuilder()).build();
  }

  private Table table(String key) {
    Table table = writable.get(key);
    if (table == null) {
      throw new BrokenRuleException("the table " + Problem.quote(key) + " was not declared");
    }
    return table;
  }

  private List<Column> columns(String key) {
    return requireNonNull(whole.get(key)).columns();
  }

  private List<Row> rowsOf(String key) {
    return requireNonNull(rows.get(key));
  }
}
