package dev.postgame.library;

import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.ParsedSql;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Problem;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.Set;
import java.util.TreeSet;

/**
 * Admits only a query that reads the library's tables. It goes by the SQL itself, since a
 * connection that may write has no mode in which a statement is harmless.
 */
final class QueryGuard {
  private static final Set<String> DESCRIBING =
      Set.of("duckdb_tables", "duckdb_views", "duckdb_columns");

  private QueryGuard() {}

  /** Throws {@link LibraryException} for anything else. */
  static void check(Connection db, String sql) throws SQLException {
    ParsedSql query = requireOneSelect(db, sql, "the app only reads");
    for (String name : query.unsafeTableFunctions()) {
      if (!DESCRIBING.contains(name)) {
        throw new LibraryException(name + "() cannot be used here: a query reads only the library");
      }
    }
    Set<String> known = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    known.addAll(
        Sql.strings(
            db,
            "SELECT schema_name || '.' || table_name FROM duckdb_tables() UNION SELECT schema_name || '.' || view_name FROM duckdb_views()"));
    for (String name : query.tables()) {
      // DuckDB takes an unknown name that has an extension for a file's.
      if (name.contains(".") && !known.contains(name)) {
        throw new LibraryException(
            Problem.quote(name) + " is not a table: a query reads only the library");
      }
    }
  }

  static ParsedSql requireOneSelect(Connection db, String sql, String reason) throws SQLException {
    try {
      return ParsedSql.ofOneSelect(db, sql)
          .orElseThrow(
              () ->
                  new LibraryException(
                      reason
                          + ", so give it one statement that starts with SELECT, FROM, WITH, DESCRIBE, SHOW or SUMMARIZE"));
    } catch (SQLSyntaxErrorException e) {
      throw new LibraryException("Parser Error: " + e.getMessage());
    }
  }
}
