package dev.postgame.library.store;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdInputStream;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.report.MergedProblems;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Each match's whole report, and the tables that belong to no match, as a library keeps them. */
public final class StoredReports {
  /** A report as JSON in zstd, its hash, and likewise its {@link StoredFigures}. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Packed(byte[] bytes, String digest, byte[] figures, byte[] layout) {}

  private static final int FASTEST_LEVEL = 1;

  /** Parquet has no quick way to one row. */
  private static final int READ_AHEAD = 64;

  private final Connection db;
  private final boolean migrated;
  private final Map<String, Supplier<JsonValue>> ahead = new HashMap<>();
  private List<String> order = List.of();
  private int position;

  public StoredReports(Connection db) throws SQLException {
    this.db = db;
    this.migrated = new Schema(db).version() > 1;
  }

  public static Packed pack(Report report) {
    Map<String, @Nullable Object> encoded = ReportEncoder.encode(report);
    return new Packed(
        Zstd.compress(Json.utf8(encoded), FASTEST_LEVEL),
        ReportEncoder.digest(encoded),
        Zstd.compress(Json.utf8(StoredFigures.figures(report)), FASTEST_LEVEL),
        Zstd.compress(Json.utf8(StoredFigures.layout(report)), FASTEST_LEVEL));
  }

  /**
   * Returns the matches' keys: game by game, in the order of importing. Their reports are then
   * quickest to read in that order.
   */
  public List<String> keys() throws SQLException {
    order =
        Sql.strings(
            db, "SELECT match_key FROM matches ORDER BY " + ColumnCatalog.BY_GAME + ", rowid");
    position = 0;
    return order;
  }

  /** Returns the hash of each whole report, by key. A match from schema 1 has none. */
  public Map<String, String> digests() throws SQLException {
    Map<String, String> digests = new HashMap<>();
    if (migrated) {
      Sql.each(
          db,
          "SELECT match_key, digest FROM reports",
          row -> digests.put(row.getString(1), row.getString(2)));
    }
    return digests;
  }

  /** Returns the problems of no match that the imports found. What several found counts once. */
  public Problems runProblems() throws SQLException {
    List<Problems> all = new ArrayList<>();
    if (migrated) {
      Sql.each(
          db,
          "SELECT problems FROM run_problems ORDER BY rowid",
          row -> all.add(ReportDecoder.problems(JsonValue.parse(row.getString(1)))));
    }
    return MergedProblems.of(all);
  }

  /** Callers hand it on to streams, so a failure is a {@link SqlFailure}. */
  public Report report(String key) {
    try {
      if (migrated && !ahead.containsKey(key)) {
        readFrom(key);
      }
      Supplier<JsonValue> stored = ahead.remove(key);
      return stored == null
          ? new ReportFromRows(db, key).build()
          : ReportDecoder.decode(stored.get());
    } catch (SQLException e) {
      throw new SqlFailure(e);
    }
  }

  private void readFrom(String first) throws SQLException {
    position += Math.max(0, order.subList(position, order.size()).indexOf(first));
    List<String> wanted =
        new ArrayList<>(order.subList(position, Math.min(order.size(), position + READ_AHEAD)));
    wanted.add(first);
    ahead.clear();
    Sql.each(
        db,
        "SELECT match_key, format, report FROM reports WHERE match_key IN " + Sql.literals(wanted),
        row -> {
          String key = row.getString(1);
          long format = row.getLong(2);
          byte[] packed = row.getBytes(3);
          ahead.put(key, () -> unpack(key, format, packed));
        });
  }

  /** Returns the tables by game, the latest import's last. */
  public Map<String, List<Table>> runTables() throws SQLException {
    Map<String, List<Table>> byGame = new LinkedHashMap<>();
    if (migrated) {
      Sql.each(
          db,
          "SELECT game, tables FROM run_tables ORDER BY rowid",
          row ->
              byGame
                  .computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                  .addAll(JsonValue.parse(row.getString(2)).each(ReportDecoder::table)));
    }
    return byGame;
  }

  static JsonValue unpack(String key, long format, byte[] packed) {
    if (format != ReportEncoder.FORMAT) {
      throw new LibraryException(
          "the report of the match " + key + " has format " + format + ", from a newer Postgame");
    }
    try (InputStream in =
        new ZstdInputStream(new ByteArrayInputStream(packed), RecyclingBufferPool.INSTANCE)) {
      return new JsonValue(Json.read(in));
    } catch (IOException e) {
      throw new LibraryException(
          "the report of the match " + key + " is damaged; remove the match, and import it again");
    }
  }
}
