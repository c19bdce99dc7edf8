package dev.postgame.library.importing;

import dev.postgame.output.json.Json;
import dev.postgame.timeline.EventStore;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** Adds rows to tables in bulk, within the connection's transaction. */
final class Appenders {
  private final DuckDBConnection db;
  private final Map<String, DuckDBAppender> open = new LinkedHashMap<>();

  private final EventFeed events;

  Appenders(DuckDBConnection db) throws SQLException {
    this.db = db;
    this.events = new EventFeed(db);
  }

  private DuckDBAppender of(String table) throws SQLException {
    DuckDBAppender appender = open.get(table);
    if (appender == null) {
      appender = db.createAppender(DuckDBConnection.DEFAULT_SCHEMA, table);
      open.put(table, appender);
    }
    return appender;
  }

  /**
   * Adds a row whose values are strings, longs, doubles, booleans, instants, bytes, lists of
   * strings, maps for JSON, or null.
   */
  void row(String table, @Nullable Object... values) throws SQLException {
    DuckDBAppender appender = of(table).beginRow();
    for (Object value : values) {
      append(appender, value);
    }
    appender.endRow();
  }

  void events(String matchKey, EventStore store) throws SQLException {
    events.add(matchKey, store);
  }

  /** Makes the rows so far visible to SQL. */
  void flush() throws SQLException {
    events.flush();
    for (DuckDBAppender appender : open.values()) {
      appender.flush();
      appender.close();
    }
    open.clear();
  }

  private static void append(DuckDBAppender appender, @Nullable Object value) throws SQLException {
    if (value == null) {
      appender.appendNull();
    } else if (value instanceof Long whole) {
      appender.append(whole.longValue());
    } else if (value instanceof Double number) {
      appender.append(number.doubleValue());
    } else if (value instanceof Boolean flag) {
      appender.append(flag.booleanValue());
    } else if (value instanceof Instant instant) {
      appender.append(LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
    } else if (value instanceof byte[] bytes) {
      appender.append(bytes);
    } else if (value instanceof Map<?, ?> map) {
      appender.append(Json.text(map));
    } else if (value instanceof List<?> items) {
      appender.append(items);
    } else {
      appender.append(value.toString());
    }
  }

  void discardEvents() {
    events.discard();
  }
}
