package dev.postgame.library.store;

import dev.postgame.table.MatchKey;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The tables and columns that a library has. */
public final class Schema {
  /** Beside these, each game's own tables hold parts of matches. */
  private static final List<String> OF_MATCHES =
      List.of("matches", "teams", "players", "events", "moments", "scores", "problems", "files");

  private static final List<String> OF_MATCHES_SINCE_2 =
      List.of("reports", "postgame_match_columns", "postgame_identities", "corrected_values");

  private final Connection db;
  private final Map<String, Map<String, String>> typesByTable =
      new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public Schema(Connection db) throws SQLException {
    this.db = db;
    Sql.each(
        db,
        "SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE NOT internal AND schema_name = 'main' ORDER BY column_index",
        row -> types(row.getString(1)).put(row.getString(2), row.getString(3)));
  }

  public int version() throws SQLException {
    return Integer.parseInt(Sql.strings(db, "SELECT schema_version FROM postgame").get(0));
  }

  /** Returns whether a table is of use to Postgame alone. */
  public static boolean isInternal(String table) {
    return table.equals("readings") || table.equals("postgame") || table.startsWith("postgame_");
  }

  /** Returns the tables that hold parts of matches. Tables that users made are not among them. */
  public List<String> matchTables() throws SQLException {
    List<String> tables = new ArrayList<>(OF_MATCHES);
    if (version() > 1) {
      tables.addAll(OF_MATCHES_SINCE_2);
    }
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

  /** Deletes these matches from the tables. */
  public void delete(Collection<String> keys, List<String> tables) throws SQLException {
    for (String table : tables) {
      Sql.run(db, "DELETE FROM " + Sql.name(table) + " WHERE match_key IN " + Sql.literals(keys));
    }
  }

  /** Adds a column, and its table if need be; or gives one that is there another type. */
  void put(String table, String column, String type) throws SQLException {
    if (columns(table).isEmpty()) {
      Sql.run(db, "CREATE TABLE " + Sql.name(table) + " (match_key VARCHAR)");
      types(table).put(MatchKey.COLUMN, "VARCHAR");
    }
    String change =
        types(table).put(column, type) == null
            ? " ADD COLUMN " + Sql.name(column) + " "
            : " ALTER " + Sql.name(column) + " TYPE ";
    Sql.run(db, "ALTER TABLE " + Sql.name(table) + change + type);
  }

  private Map<String, String> types(String table) {
    return typesByTable.computeIfAbsent(table, unused -> new LinkedHashMap<>());
  }
}
