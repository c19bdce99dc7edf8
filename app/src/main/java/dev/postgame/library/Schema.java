package dev.postgame.library;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The columns that games bring. A table or column is added when a report first has it, so a new
 * game needs no code here.
 */
public final class Schema {
  private static final String DOUBLE = "DOUBLE";
  private static final String BIGINT = "BIGINT";

  /** The library's own columns in those tables. */
  private static final Set<String> RESERVED = Set.of("match_key", "career");

  private final Connection db;
  private final Map<String, Map<String, String>> typesByTable = new HashMap<>();

  public Schema(Connection db) throws SQLException {
    this.db = db;
    Sql.each(
        db,
        "SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE NOT internal AND schema_name = 'main' ORDER BY column_index",
        row ->
            typesByTable
                .computeIfAbsent(row.getString(1), table -> new LinkedHashMap<>())
                .put(row.getString(2), row.getString(3)));
  }

  /** Returns a report's tables that have rows, by their names in the library. */
  public static Map<String, Table> tablesOf(Report report) {
    Map<String, Table> tables = new LinkedHashMap<>();
    tables.put("teams", report.teams());
    tables.put("players", report.players());
    report.tables().forEach(table -> tables.put(report.game() + "_" + table.key(), table));
    tables.values().removeIf(table -> table.rows().isEmpty());
    return tables;
  }

  /** Returns the tables that hold parts of matches. Tables that users made are not among them. */
  List<String> matchTables() throws SQLException {
    List<String> tables =
        new ArrayList<>(
            List.of(
                "matches",
                "teams",
                "players",
                "events",
                "moments",
                "scores",
                "problems",
                "files",
                "anchors"));
    tables.addAll(
        Sql.strings(
            db,
            "SELECT DISTINCT table_name FROM definitions WHERE table_name NOT IN ('teams', 'players') ORDER BY 1"));
    return tables;
  }

  /** Returns a table's columns in order, with their SQL types. */
  public Map<String, String> columns(String table) {
    return typesByTable.getOrDefault(table, Map.of());
  }

  /**
   * Returns where a column is stored: under its key, unless another game took that for another kind
   * of value.
   */
  public String storedName(String table, Column column) {
    String taken = columns(table).get(column.key());
    boolean clash =
        RESERVED.contains(column.key())
            || (taken != null && !isNumeric(taken, column) && !taken.equals(typeOf(column)));
    return clash ? column.key() + "_" + typeOf(column).toLowerCase(Locale.ROOT) : column.key();
  }

  public boolean holds(Report report) {
    return tablesOf(report).entrySet().stream()
        .allMatch(
            table ->
                table.getValue().columns().stream()
                    .allMatch(column -> holds(table.getKey(), column)));
  }

  public void extendFor(Report report) throws SQLException {
    for (Map.Entry<String, Table> table : tablesOf(report).entrySet()) {
      for (Column column : table.getValue().columns()) {
        if (!holds(table.getKey(), column)) {
          add(table.getKey(), column);
        }
      }
    }
    defineCareers();
  }

  private boolean holds(String table, Column column) {
    String type = columns(table).get(storedName(table, column));
    return type != null && !(type.equals(BIGINT) && typeOf(column).equals(DOUBLE));
  }

  private void add(String table, Column column) throws SQLException {
    if (!typesByTable.containsKey(table)) {
      Sql.run(db, "CREATE TABLE " + Sql.name(table) + " (match_key VARCHAR)");
      typesByTable.put(table, new LinkedHashMap<>(Map.of("match_key", "VARCHAR")));
    }
    String name = storedName(table, column);
    if (columns(table).put(name, typeOf(column)) != null) {
      Sql.run(
          db, "ALTER TABLE " + Sql.name(table) + " ALTER " + Sql.name(name) + " TYPE " + DOUBLE);
    } else {
      Sql.run(
          db,
          "ALTER TABLE "
              + Sql.name(table)
              + " ADD COLUMN "
              + Sql.name(name)
              + " "
              + typeOf(column));
      Sql.run(
          db,
          "INSERT INTO definitions VALUES (?, ?, ?, ?, ?, nullif(?, ''))",
          table,
          name,
          column.label(),
          column.unit(),
          column.definition(),
          totalOf(column, name));
    }
  }

  private void defineCareers() throws SQLException {
    StringBuilder totals = new StringBuilder();
    Sql.each(
        db,
        "SELECT total, column_name FROM definitions WHERE table_name = 'players' AND total IS NOT NULL AND column_name NOT IN ('matches', 'wins') ORDER BY rowid",
        row ->
            totals
                .append(", ")
                .append(row.getString(1))
                .append(" AS ")
                .append(Sql.name(row.getString(2))));
    Sql.run(
        db,
        "CREATE OR REPLACE VIEW careers AS SELECT game, career AS player, mode(name) AS name, count(*) AS matches, count(*) FILTER (team = winner) AS wins"
            + totals
            + " FROM players JOIN (SELECT match_key, game, winner FROM matches) USING (match_key) WHERE career IS NOT NULL GROUP BY game, career");
  }

  /** Returns the SQL that adds a column up over rows, or nothing. */
  private static String totalOf(Column column, String name) {
    if (!column.type().isNumeric() || column.total() == Total.Simple.NONE) {
      return "";
    }
    if (column.total() instanceof Total.Ratio ratio) {
      String above = Sql.name(ratio.numerator());
      String below = Sql.name(ratio.denominator());
      return ratio.factor()
          + " * sum("
          + above
          + ") FILTER ("
          + below
          + " IS NOT NULL) / nullif(sum("
          + below
          + ") FILTER ("
          + above
          + " IS NOT NULL), 0)";
    }
    return column.total().toString().toLowerCase(Locale.ROOT) + "(" + Sql.name(name) + ")";
  }

  private static boolean isNumeric(String type, Column column) {
    return column.type().isNumeric() && (type.equals(DOUBLE) || type.equals(BIGINT));
  }

  private static String typeOf(Column column) {
    return switch (column.type()) {
      case COUNT, TIME -> BIGINT;
      case AMOUNT, SHARE, DURATION -> DOUBLE;
      case FLAG -> "BOOLEAN";
      case TEXT, PLAYER, TEAM, LINK -> "VARCHAR";
    };
  }
}
