package dev.postgame.spark.parts;

import dev.postgame.library.store.Sql;
import dev.postgame.spi.Game.Scope;
import java.io.IOException;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a part remembers of a group of logs: a file that need not be read again, or a
 * match that it gave. A group that has neither is remembered for the sake of its problems.
 *
 * @param holdsMatch false where another part has the match's rows, and this one only lists a copy
 */
public record GroupRecord(
    String part,
    String group,
    Scope scope,
    @Nullable String signature,
    @Nullable String key,
    boolean holdsMatch)
    implements Serializable {
  static final String TABLE = "sources";

  static void createTable(Connection db) throws SQLException {
    Sql.run(
        db,
        "CREATE TABLE sources (logs VARCHAR, scope VARCHAR, signature VARCHAR, match_key VARCHAR)");
  }

  public static List<GroupRecord> of(Part part, OutputFolder output)
      throws IOException, SQLException {
    List<GroupRecord> records = new ArrayList<>();
    try (PartLibrary library = new PartLibrary(output, CatalogContent.NONE)) {
      library.load(part, List.of(TABLE, "postgame_identities"), "true");
      Sql.each(
          library.db(),
          "SELECT logs, scope, signature, match_key, match_key IN (SELECT match_key FROM postgame_identities) FROM sources",
          row ->
              records.add(
                  new GroupRecord(
                      part.name(),
                      row.getString(1),
                      Scope.valueOf(row.getString(2)),
                      row.getString(3),
                      row.getString(4),
                      row.getBoolean(5))));
    }
    return records;
  }

  public boolean hasOnlyProblems() {
    return signature == null && key == null;
  }
}
