package dev.postgame.library;

import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Problem;
import dev.postgame.output.json.JsonValue;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Admits only a query that reads the library's tables. It goes by DuckDB's own parse, since a
 * connection that may write has no mode in which a statement is harmless.
 */
final class QueryGuard {
  /** Most of the others open files, change settings or run further SQL. */
  private static final Set<String> TABLE_FUNCTIONS =
      Set.of(
          "range",
          "generate_series",
          "unnest",
          "json_each",
          "json_tree",
          "duckdb_tables",
          "duckdb_views",
          "duckdb_columns");

  private final Set<String> tables = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  private QueryGuard(Connection db) throws SQLException {
    tables.addAll(
        Sql.strings(
            db,
            "SELECT schema_name || '.' || table_name FROM duckdb_tables() UNION SELECT schema_name || '.' || view_name FROM duckdb_views()"));
  }

  /** Throws {@link LibraryException} for anything else. */
  static void check(Connection db, String sql) throws SQLException {
    new QueryGuard(db).visit(requireOneSelect(db, sql, "the app only reads").plain());
  }

  /** A SELECT is all that DuckDB can serialize. Returns its parse. */
  static JsonValue requireOneSelect(Connection db, String sql, String reason) throws SQLException {
    JsonValue parsed =
        JsonValue.parse(
            Sql.strings(db, "SELECT json_serialize_sql(?::VARCHAR)::VARCHAR", sql).get(0));
    if ("parser".equals(parsed.get("error_type").textOrNull())) {
      throw new LibraryException("Parser Error: " + parsed.get("error_message").text());
    }
    if (parsed.get("error").flag() || parsed.get("statements").each(each -> each).size() != 1) {
      throw new LibraryException(
          reason
              + ", so give it one statement that starts with SELECT, FROM, WITH, DESCRIBE, SHOW or SUMMARIZE");
    }
    return parsed;
  }

  private void visit(@Nullable Object part) {
    if (part instanceof List<?> items) {
      items.forEach(this::visit);
    } else if (part instanceof Map<?, ?> fields) {
      JsonValue node = new JsonValue(fields);
      if ("TABLE_FUNCTION".equals(fields.get("type"))) {
        checkFunction(node.get("function").get("function_name").text());
      } else if ("BASE_TABLE".equals(fields.get("type"))) {
        checkTable(
            Stream.of("catalog_name", "schema_name", "table_name")
                .map(key -> node.get(key).text())
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(".")));
      }
      fields.values().forEach(this::visit);
    }
  }

  private static void checkFunction(String name) {
    if (!TABLE_FUNCTIONS.contains(name.toLowerCase(Locale.ROOT))) {
      throw new LibraryException(name + "() cannot be used here: a query reads only the library");
    }
  }

  /** DuckDB takes an unknown name that has an extension for a file's. */
  private void checkTable(String name) {
    if (name.contains(".") && !tables.contains(name)) {
      throw new LibraryException(
          Problem.quote(name) + " is not a table: a query reads only the library");
    }
  }
}
