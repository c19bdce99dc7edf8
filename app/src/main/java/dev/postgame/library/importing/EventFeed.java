package dev.postgame.library.importing;

import dev.postgame.engine.EventBatch;
import dev.postgame.library.store.Sql;
import dev.postgame.timeline.EventStore;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionBuilder;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.jspecify.annotations.Nullable;

/**
 * Adds events to their table. DuckDB draws them from a table function, and so stores and compresses
 * them on every core; it would take appended rows on one.
 */
final class EventFeed implements DuckDBTableFunction<Boolean, Boolean, EventFeed.Cursor> {
  /** A function lasts as long as the library is open, which may be for many imports. */
  private static final AtomicLong FEEDS = new AtomicLong();

  /** One of DuckDB's row groups, so that few of those hold more than one stretch of a match. */
  private static final int PIECE_EVENTS = 122_880;

  /** A waiting piece keeps its match in memory. */
  private static final int MOST_WAITING = 200;

  /** Each holds a row group unpacked, within DuckDB's memory limit. */
  private static final int MOST_THREADS = 8;

  /** What one thread takes on at a time. */
  private record Piece(EventVectors events, long start, long end) {}

  /** How far one thread has got. */
  static final class Cursor {
    private @Nullable Piece piece;
    private long next;
    private final EventBatch batch = new EventBatch();
  }

  private final String function = "incoming_events_" + FEEDS.incrementAndGet();
  private final Connection db;
  private final Queue<Piece> waiting = new ConcurrentLinkedQueue<>();

  /** Those that the waiting pieces give by number. */
  private final Map<String, Integer> texts = new LinkedHashMap<>();

  EventFeed(Connection db) throws SQLException {
    this.db = db;
    try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
      builder.withName(function).withFunction(this).register(db);
    }
  }

  void add(String matchKey, EventStore events) throws SQLException {
    EventVectors vectors =
        new EventVectors(
            matchKey, events, text -> texts.computeIfAbsent(text, added -> texts.size() + 1));
    for (long start = 0; start < events.size(); start += PIECE_EVENTS) {
      waiting.add(new Piece(vectors, start, Math.min(events.size(), start + PIECE_EVENTS)));
    }
    if (waiting.size() >= MOST_WAITING) {
      flush();
    }
  }

  void flush() throws SQLException {
    if (!waiting.isEmpty()) {
      Sql.run(
          db,
          "INSERT INTO events BY NAME SELECT "
              + EventVectors.SELECTION
              + " FROM "
              + function
              + "()",
          db.createArrayOf("VARCHAR", texts.keySet().toArray()));
    }
    texts.clear();
  }

  /** DuckDB keeps this object, which must not keep the matches of an import that was stopped. */
  void discard() {
    waiting.clear();
    texts.clear();
  }

  @Override
  public Boolean bind(DuckDBTableFunctionBindInfo info) {
    EventVectors.declare(info);
    return true;
  }

  @Override
  public Boolean init(DuckDBTableFunctionInitInfo info) {
    info.setMaxThreads(Math.min(MOST_THREADS, waiting.size()));
    return true;
  }

  @Override
  public Cursor localInit(DuckDBTableFunctionInitInfo info) {
    return new Cursor();
  }

  @Override
  public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk) {
    Cursor cursor = call.getLocalInitData();
    Piece piece = cursor.piece;
    if (piece == null || cursor.next == piece.end) {
      piece = waiting.poll();
      if (piece == null) {
        return 0;
      }
      cursor.piece = piece;
      cursor.next = piece.start;
    }
    long end = Math.min(piece.end, cursor.next + chunk.capacity());
    piece.events.fill(chunk, cursor.next, end, cursor.batch);
    cursor.next = end;
    return cursor.batch.size();
  }
}
