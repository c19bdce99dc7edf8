package dev.postgame.library.importing;

import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.Schema;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.spi.Game;
import dev.postgame.table.FixedTable;
import dev.postgame.table.MatchKey;
import dev.postgame.table.PlacedColumn;
import dev.postgame.table.StoredMatch;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one game's matches into every table. */
final class MatchRows {
  private final Appenders out;
  private final Schema schema;
  private final Game game;
  private final Map<String, Object> analysis;

  private final List<PlacedColumn> declared;

  MatchRows(
      Appenders out,
      Schema schema,
      Game game,
      List<PlacedColumn> columns,
      Map<String, Object> analysis) {
    this.out = out;
    this.schema = schema;
    this.game = game;
    this.analysis = analysis;
    this.declared = columns;
  }

  void write(IncomingMatch incoming, @Nullable EventSketch sketch, String uid) throws SQLException {
    Report report = incoming.report();
    String key = incoming.key();
    out.row(
        "reports",
        key,
        (long) ReportEncoder.FORMAT,
        incoming.packed().bytes(),
        incoming.packed().digest(),
        incoming.packed().figures(),
        incoming.packed().layout());
    StoredMatch stored = new StoredMatch(key, uid, analysis, report);
    for (FixedTable<?> table : FixedTable.ALL) {
      for (Map<String, @Nullable Object> row : table.rows(stored).toList()) {
        write(table.name(), key, row::get);
      }
    }
    for (Table table : PlacedColumn.tablesOf(report)) {
      String name = PlacedColumn.tableName(game.id(), table.key());
      Map<String, String> own =
          Stream.concat(declared.stream(), incoming.undeclared().stream())
              .filter(column -> column.table().equals(name))
              .collect(Collectors.toMap(PlacedColumn::name, column -> column.column().key()));
      for (Row row : table.rows()) {
        write(
            name,
            key,
            column ->
                column.equals(PlacedColumn.CAREER)
                    ? game.career(report, table, row)
                    : row.get(own.getOrDefault(column, "")));
      }
    }
    for (PlacedColumn column : incoming.undeclared()) {
      out.row(
          "postgame_match_columns",
          Stream.concat(Stream.of(key), ColumnCatalog.cells(column).stream()).toArray());
    }
    out.row("postgame_identities", incoming.version().row(sketch));
    out.events(key, incoming.events());
  }

  /** It goes by the library's own order of columns, among which may be other games' and users'. */
  private void write(String table, String key, Function<String, @Nullable Object> cells)
      throws SQLException {
    List<@Nullable Object> values = new ArrayList<>();
    schema
        .columns(table)
        .forEach(
            (column, type) ->
                values.add(column.equals(MatchKey.COLUMN) ? key : as(type, cells.apply(column))));
    out.row(table, values.toArray());
  }

  private static @Nullable Object as(String type, @Nullable Object value) {
    if (!(value instanceof Number number)) {
      return value instanceof Boolean && type.equals("VARCHAR") ? value.toString() : value;
    }
    return switch (type) {
      case "BIGINT" -> Long.valueOf(Math.round(number.doubleValue()));
      case "DOUBLE" -> Double.valueOf(number.doubleValue());
      default -> number.toString();
    };
  }
}
