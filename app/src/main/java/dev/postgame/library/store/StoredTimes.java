package dev.postgame.library.store;

import dev.postgame.engine.MatchTimes;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The starts and ends of matches that were set by hand, which every import follows. */
public final class StoredTimes {
  static final String TABLE = "postgame_match_times";

  /** With the logs that the match was cut from, since it need not name them all afterwards. */
  public record WithLogs(MatchTimes times, List<String> logs) {}

  private final Connection db;

  public StoredTimes(Connection db) {
    this.db = db;
  }

  /** Returns them in the order of time. None overlaps another of its game. */
  public List<WithLogs> all() throws SQLException {
    List<WithLogs> all = new ArrayList<>();
    if (new Schema(db).version() > 1) {
      Sql.each(
          db,
          "SELECT game, start_second, end_second, logs FROM " + TABLE + " ORDER BY start_second",
          row ->
              all.add(
                  new WithLogs(
                      new MatchTimes(
                          row.getString(1),
                          Instant.ofEpochSecond(row.getLong(2)),
                          Instant.ofEpochSecond(row.getLong(3))),
                      JsonValue.parse(row.getString(4)).each(JsonValue::text))));
    }
    return all;
  }

  public void add(MatchTimes times, Collection<String> logs) throws SQLException {
    Sql.run(
        db,
        "INSERT INTO " + TABLE + " VALUES (?, ?, ?, ?)",
        times.game(),
        times.start().getEpochSecond(),
        times.end().getEpochSecond(),
        Json.text(List.copyOf(logs)));
  }

  public void remove(MatchTimes times) throws SQLException {
    Sql.run(
        db,
        "DELETE FROM " + TABLE + " WHERE game = ? AND start_second = ?",
        times.game(),
        times.start().getEpochSecond());
  }
}
