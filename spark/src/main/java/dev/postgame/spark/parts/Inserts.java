package dev.postgame.spark.parts;

import dev.postgame.library.store.Sql;
import dev.postgame.output.json.Json;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds rows in one statement, by the names of their columns. A column that a row lacks is null. */
final class Inserts {
  private Inserts() {}

  static void into(Connection db, String table, Collection<Map<String, @Nullable Object>> rows)
      throws SQLException {
    if (rows.isEmpty()) {
      return;
    }
    Map<String, String> types = new HashMap<>();
    Sql.each(
        db, "DESCRIBE " + table, column -> types.put(column.getString(1), column.getString(2)));
    Sql.run(
        db,
        "INSERT INTO %s BY NAME SELECT unnest(each) FROM (SELECT unnest(from_json(?, %s)) AS each)"
            .formatted(table, Sql.literal(Json.text(List.of(types)))),
        Json.text(List.copyOf(rows)));
  }
}
