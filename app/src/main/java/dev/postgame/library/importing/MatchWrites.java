package dev.postgame.library.importing;

import static java.util.Objects.requireNonNull;

import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import dev.postgame.output.json.Json;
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
import org.jspecify.annotations.Nullable;

/**
 * Adds matches' rows, deletes them, and writes them again under the same key. Deleting is slow, so
 * many are done at once.
 */
final class MatchWrites {
  /** A second or two of work. Much less would go through DuckDB's log, and be written twice. */
  private static final int ROWS_PER_COMMIT = 1_000_000;

  private static final int ROWS_PER_MATCH = 1000;

  /** Each waits in memory. */
  private static final int MOST_UPDATES = 100;

  /** They differ by the very fact of a new analysis. */
  private static final Set<String> NOT_COMPARED = Set.of("analysis", "source");

  private record Update(IncomingMatch match, @Nullable EventSketch sketch) {}

  private final Connection db;
  private final Appenders out;
  private final Schema schema;
  private final MatchUids uids;
  private final ImportedFiles imported;

  /** Stored by another version, or with other settings. */
  private final Set<String> outdated;

  private final Map<String, Update> updates = new LinkedHashMap<>();
  private final Set<String> deleted = new HashSet<>();
  private @Nullable MatchRows rows;
  private long pendingRows;
  private long changed;

  MatchWrites(
      Connection db,
      Appenders out,
      Schema schema,
      MatchUids uids,
      ImportedFiles imported,
      String analysis)
      throws SQLException {
    this.db = db;
    this.out = out;
    this.schema = schema;
    this.uids = uids;
    this.imported = imported;
    this.outdated =
        new HashSet<>(
            Sql.strings(
                db,
                "SELECT match_key FROM matches WHERE analysis::VARCHAR IS DISTINCT FROM ?",
                analysis));
  }

  /** Sets the game of the matches to come. None of another may be waiting. */
  void writeWith(MatchRows gameRows) {
    rows = gameRows;
  }

  void add(IncomingMatch match, @Nullable EventSketch sketch, String uid) throws SQLException {
    if (deleted.contains(match.key())) {
      flush();
    }
    requireNonNull(rows).write(match, sketch, uid);
    imported.restore(match.key());
    pendingRows += match.events().size() + ROWS_PER_MATCH;
  }

  /** Logs that have grown may add only to a match's problems, which are no part of its key. */
  void updateIfOutdated(IncomingMatch match, @Nullable EventSketch sketch, boolean logsHaveGrown)
      throws SQLException {
    if (outdated.contains(match.key()) || (logsHaveGrown && hasOtherProblems(match))) {
      update(match, sketch);
    }
  }

  private boolean hasOtherProblems(IncomingMatch match) throws SQLException {
    return !Sql.strings(
            db,
            "SELECT id FROM matches WHERE match_key = ? AND (events_skipped <> ? OR problem_counts::VARCHAR <> ?)",
            match.key(),
            match.report().events().skipped(),
            Json.text(match.report().problems().counts()))
        .isEmpty();
  }

  void update(IncomingMatch match, @Nullable EventSketch sketch) {
    outdated.remove(match.key());
    updates.put(match.key(), new Update(match, sketch));
    pendingRows += match.events().size() + ROWS_PER_MATCH;
  }

  void delete(String key, @Nullable String successor) {
    outdated.remove(key);
    updates.remove(key);
    deleted.add(key);
    imported.replace(key, successor);
  }

  EventHashes eventsOf(String key) throws SQLException {
    out.flush();
    return EventHashes.ofStored(db, key);
  }

  /** Returns how many of those that were written again now have other rows. */
  long changedByReanalysis() {
    return changed;
  }

  boolean areWorthACommit() {
    return pendingRows >= ROWS_PER_COMMIT || updates.size() >= MOST_UPDATES;
  }

  /** Does all that waits. */
  void flush() throws SQLException {
    out.flush();
    if (!deleted.isEmpty()) {
      schema.delete(deleted, schema.matchTables());
      imported.pointToSuccessors(deleted);
      deleted.clear();
    }
    if (!updates.isEmpty()) {
      writeUpdates();
    }
    pendingRows = 0;
  }

  private void writeUpdates() throws SQLException {
    Map<String, String> before = fingerprints();
    schema.delete(
        updates.keySet(),
        schema.matchTables().stream().filter(table -> !table.equals("files")).toList());
    for (Update update : updates.values()) {
      requireNonNull(rows).write(update.match, update.sketch, uids.of(update.match.key()));
    }
    out.flush();
    changed +=
        fingerprints().entrySet().stream()
            .filter(after -> !after.getValue().equals(before.get(after.getKey())))
            .count();
    updates.clear();
  }

  /** The key already stands for the events and the game's tables. */
  private Map<String, String> fingerprints() throws SQLException {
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
            + Sql.literals(updates.keySet())
            + " GROUP BY 1",
        row -> byKey.put(row.getString(1), row.getString(2)));
    return byKey;
  }
}
