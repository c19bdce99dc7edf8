package dev.postgame.library.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.model.Event;
import dev.postgame.model.Position;
import dev.postgame.output.json.Json;
import dev.postgame.table.EventFields;
import dev.postgame.table.MatchKey;
import dev.postgame.table.StoredColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * One chunk of DuckDB's vectors, to be filled with events. It spells out {@link EventFields}, since
 * a call for each cell is much slower; a test holds it to them.
 */
final class EventVectors {
  /** A column of text, which DuckDB takes all at once. Its texts recur, and are encoded once. */
  private static final class Texts {
    private final DuckDBWritableVector vector;
    private final byte[][] cells;
    private final Map<String, byte[]> encoded = new HashMap<>();

    Texts(DuckDBWritableVector vector, int rows) {
      this.vector = vector;
      this.cells = new byte[rows][];
    }

    void set(int row, @Nullable String text) {
      if (text != null) {
        byte[] bytes = encoded.get(text);
        if (bytes == null) {
          bytes = text.getBytes(UTF_8);
          encoded.put(text, bytes);
        }
        cells[row] = bytes;
      }
    }
  }

  private final DuckDBDataChunkWriter chunk;
  private final int rows;
  private final List<Texts> texts = new ArrayList<>();
  private int taken;

  private EventVectors(DuckDBDataChunkWriter chunk, int rows) {
    this.chunk = chunk;
    this.rows = rows;
  }

  static void declare(DuckDBTableFunctionBindInfo info) {
    info.addResultColumn(MatchKey.COLUMN, String.class);
    info.addResultColumn(EventFields.SEQUENCE, Long.class);
    for (StoredColumn<Event> field : EventFields.ALL) {
      Class<?> type =
          switch (field.type()) {
            case WHOLE -> Long.class;
            case NUMBER -> Double.class;
            default -> String.class;
          };
      info.addResultColumn(field.name(), type);
    }
  }

  /** The events follow one another in their match, after {@code before} others. */
  static void fill(DuckDBDataChunkWriter chunk, String matchKey, long before, List<Event> events) {
    new EventVectors(chunk, events.size()).fill(matchKey, before, events);
  }

  private void fill(String matchKey, long before, List<Event> events) {
    Texts key = nextTexts();
    DuckDBWritableVector sequence = next();
    DuckDBWritableVector time = next();
    Texts type = nextTexts();
    Texts player = nextTexts();
    Texts target = nextTexts();
    DuckDBWritableVector amount = next();
    Texts weapon = nextTexts();
    DuckDBWritableVector[] position = {next(), next(), next()};
    DuckDBWritableVector[] targetPosition = {next(), next(), next()};
    Texts attributes = nextTexts();
    Texts file = nextTexts();
    DuckDBWritableVector line = next();
    for (int row = 0; row < rows; row++) {
      Event event = events.get(row);
      key.set(row, matchKey);
      sequence.setLong(row, before + row + 1);
      time.setLong(row, event.t());
      type.set(row, event.type());
      player.set(row, event.player());
      target.set(row, event.target());
      set(amount, row, event.amount());
      set(position, row, event.position());
      set(targetPosition, row, event.targetPosition());
      if (!event.attributes().isEmpty()) {
        weapon.set(row, asText(event.attributes().get(EventFields.WEAPON)));
        attributes.set(row, asText(EventFields.otherAttributes(event)));
      }
      file.set(row, event.file());
      line.setLong(row, event.line());
    }
    texts.forEach(column -> column.vector.setStringUtf8Batch(0, column.cells));
  }

  private DuckDBWritableVector next() {
    return chunk.vector(taken++);
  }

  private Texts nextTexts() {
    Texts column = new Texts(next(), rows);
    texts.add(column);
    return column;
  }

  private static void set(DuckDBWritableVector[] axes, int row, @Nullable Position at) {
    if (at == null) {
      axes[0].setNull(row);
      axes[1].setNull(row);
    } else {
      axes[0].setDouble(row, at.x());
      axes[1].setDouble(row, at.y());
    }
    set(axes[2], row, at == null ? null : at.z());
  }

  private static void set(DuckDBWritableVector vector, int row, @Nullable Double number) {
    if (number == null) {
      vector.setNull(row);
    } else {
      vector.setDouble(row, number);
    }
  }

  private static @Nullable String asText(@Nullable Object value) {
    return value == null ? null : value instanceof String text ? text : Json.text(value);
  }
}
