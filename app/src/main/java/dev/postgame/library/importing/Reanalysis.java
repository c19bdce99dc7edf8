package dev.postgame.library.importing;

import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import dev.postgame.table.FixedTable;
import dev.postgame.table.StoredColumn;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Writes matches again whose key is the same, but which were stored by another version or with
 * other settings. Deleting is slow, so many are done at once.
 */
final class Reanalysis {
  private static final int MOST_MATCHES = 100;
  private static final int MOST_EVENTS = 1_000_000;

  /** They differ by the very fact of a new analysis. */
  private static final Set<String> NOT_COMPARED = Set.of("analysis", "source");

  private final Connection db;
  private final Appenders out;
  private final Schema schema;
  private final Set<String> outdated;
  private final Map<String, IncomingMatch> waiting = new LinkedHashMap<>();
  private long events;

  Reanalysis(Connection db, Appenders out, Schema schema, String analysis) throws SQLException {
    this.db = db;
    this.out = out;
    this.schema = schema;
    this.outdated =
        new HashSet<>(
            Sql.strings(
                db,
                "SELECT match_key FROM matches WHERE analysis::VARCHAR IS DISTINCT FROM ?",
                analysis));
  }

  /** Takes the match if what is stored under its key is outdated. */
  void offer(IncomingMatch match) {
    if (outdated.remove(match.key())) {
      waiting.put(match.key(), match);
      events += match.events().size();
    }
  }

  boolean isFull() {
    return waiting.size() >= MOST_MATCHES || events >= MOST_EVENTS;
  }

  /** Writes those that wait, and returns how many of them now have other rows. */
  long write(MatchRows rows, MatchUids uids) throws SQLException {
    if (waiting.isEmpty()) {
      return 0;
    }
    Map<String, String> before = fingerprints();
    schema.delete(
        waiting.keySet(),
        schema.matchTables().stream().filter(table -> !table.equals("files")).toList());
    for (IncomingMatch match : waiting.values()) {
      rows.write(match, uids.of(match.key()));
    }
    long changed =
        fingerprints().entrySet().stream()
            .filter(after -> !after.getValue().equals(before.get(after.getKey())))
            .count();
    waiting.clear();
    events = 0;
    return changed;
  }

  /** The key already stands for the events and the game's tables. */
  private Map<String, String> fingerprints() throws SQLException {
    out.flush();
    String hashes =
        FixedTable.ALL.stream()
            .map(
                table ->
                    "SELECT match_key, hash("
                        + table.columns().stream()
                            .map(StoredColumn::name)
                            .filter(name -> !NOT_COMPARED.contains(name))
                            .map(Sql::name)
                            .collect(Collectors.joining(", "))
                        + ") AS h FROM "
                        + table.name())
            .collect(Collectors.joining(" UNION ALL "));
    Map<String, String> byKey = new HashMap<>();
    Sql.each(
        db,
        "SELECT match_key, sum(h) FROM ("
            + hashes
            + ") WHERE match_key IN "
            + Sql.literals(waiting.keySet())
            + " GROUP BY 1",
        row -> byKey.put(row.getString(1), row.getString(2)));
    return byKey;
  }
}
