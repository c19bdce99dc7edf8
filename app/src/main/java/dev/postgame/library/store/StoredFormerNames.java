package dev.postgame.library.store;

import dev.postgame.output.json.Json;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The names that players gave up during a match. A report's texts may hold them, so it cannot be
 * anonymized without.
 */
public final class StoredFormerNames {
  static final String TABLE = "postgame_former_names";

  private StoredFormerNames() {}

  public static void add(Connection db, Map<String, String> idsByName) throws SQLException {
    Sql.run(
        db,
        "INSERT INTO "
            + TABLE
            + " SELECT key, value ->> '$' FROM json_each(?) EXCEPT FROM "
            + TABLE,
        Json.text(idsByName));
  }

  /** Returns each player's, by id. */
  public static Map<String, List<String>> read(Connection db) throws SQLException {
    Map<String, List<String>> names = new HashMap<>();
    if (new Schema(db).version() > 1) {
      Sql.each(
          db,
          "SELECT id, name FROM " + TABLE + " ORDER BY ALL",
          row ->
              names
                  .computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                  .add(row.getString(2)));
    }
    return names;
  }
}
