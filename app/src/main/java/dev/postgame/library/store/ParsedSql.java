package dev.postgame.library.store;

import dev.postgame.output.json.JsonValue;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a user's SQL would use, by DuckDB's own parse. None of it is run. */
public final class ParsedSql {
  /** Most of the other table functions open files, change settings or run further SQL. */
  private static final Set<String> ONLY_COMPUTING =
      Set.of("range", "generate_series", "unnest", "json_each", "json_tree");

  private final List<String> functions = new ArrayList<>();
  private final List<String> tableFunctions = new ArrayList<>();
  private final List<String> tables = new ArrayList<>();

  private ParsedSql(JsonValue tree) {
    visit(tree.plain());
  }

  /**
   * Returns nothing unless it is one {@code SELECT}, which is all that DuckDB can serialize.
   *
   * @throws SQLSyntaxErrorException if it is no SQL
   */
  public static Optional<ParsedSql> ofOneSelect(Connection db, String sql) throws SQLException {
    JsonValue tree;
    try {
      tree =
          JsonValue.parse(
              Sql.strings(db, "SELECT json_serialize_sql(?::VARCHAR)::VARCHAR", sql).get(0));
    } catch (UncheckedIOException e) {
      throw new SQLSyntaxErrorException("the SQL is nested too deep", e);
    }
    if ("parser".equals(tree.get("error_type").textOrNull())) {
      throw new SQLSyntaxErrorException(tree.get("error_message").text());
    }
    return tree.get("error").flag() || tree.get("statements").each(each -> each).size() != 1
        ? Optional.empty()
        : Optional.of(new ParsedSql(tree));
  }

  /** Returns the names of all the functions that it calls, in lower case. */
  public List<String> functions() {
    return functions;
  }

  /** Likewise for the table functions that may do more than compute. */
  public List<String> unsafeTableFunctions() {
    return tableFunctions.stream().filter(name -> !ONLY_COMPUTING.contains(name)).toList();
  }

  /** Returns each table's name, after those of its catalog and schema if it gives them. */
  public List<String> tables() {
    return tables;
  }

  private void visit(@Nullable Object part) {
    if (part instanceof List<?> items) {
      items.forEach(this::visit);
    } else if (part instanceof Map<?, ?> fields) {
      JsonValue node = new JsonValue(fields);
      if (fields.containsKey("function_name")) {
        functions.add(functionOf(node));
      } else if ("TABLE_FUNCTION".equals(fields.get("type"))) {
        tableFunctions.add(functionOf(node.get("function")));
      } else if ("BASE_TABLE".equals(fields.get("type"))) {
        tables.add(
            Stream.of("catalog_name", "schema_name", "table_name")
                .map(key -> node.get(key).text())
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(".")));
      }
      fields.values().forEach(this::visit);
    }
  }

  private static String functionOf(JsonValue node) {
    return node.get("function_name").text().toLowerCase(Locale.ROOT);
  }
}
