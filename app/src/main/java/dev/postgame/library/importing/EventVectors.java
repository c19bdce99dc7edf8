package dev.postgame.library.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.engine.EventBatch;
import dev.postgame.model.Event;
import dev.postgame.output.json.Json;
import dev.postgame.table.EventFields;
import dev.postgame.table.MatchKey;
import dev.postgame.table.StoredColumn;
import dev.postgame.timeline.EventStore;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/**
 * Fills DuckDB's vectors from the columns of one match's events. It spells out {@link EventFields},
 * since an object for each event is much slower; a test holds it to them.
 */
final class EventVectors {
  /** DuckDB checks and copies each text that it is handed, so these are numbers in a list. */
  private static final List<String> NUMBERED =
      List.of(MatchKey.COLUMN, "type", "player", "target", "file");

  /** What makes the table's columns of the vectors, given that list as the first parameter. */
  static final String SELECTION =
      NUMBERED.stream()
          .map(column -> "($1::VARCHAR[])[\"%1$s\"] AS \"%1$s\"".formatted(column))
          .collect(Collectors.joining(", ", "* REPLACE (", ")"));

  private final EventStore store;
  private final int key;
  private final int[] types;
  private final int[] files;

  /** The first is nobody's, whose number is in no list. */
  private final int[] players;

  /** The function gives a text's place in the list, counted from 1. */
  EventVectors(String matchKey, EventStore store, ToIntFunction<String> numbers) {
    this.store = store;
    this.key = numbers.applyAsInt(matchKey);
    this.types = store.types().stream().mapToInt(numbers).toArray();
    this.files = store.files().stream().mapToInt(numbers).toArray();
    this.players =
        Stream.concat(Stream.of(0), store.players().stream().map(numbers::applyAsInt))
            .mapToInt(number -> number)
            .toArray();
  }

  static void declare(DuckDBTableFunctionBindInfo info) {
    info.addResultColumn(MatchKey.COLUMN, Long.class);
    info.addResultColumn(EventFields.SEQUENCE, Long.class);
    for (StoredColumn<Event> field : EventFields.ALL) {
      Class<?> type =
          switch (field.type()) {
            case WHOLE -> Long.class;
            case NUMBER -> Double.class;
            default -> NUMBERED.contains(field.name()) ? Long.class : String.class;
          };
      info.addResultColumn(field.name(), type);
    }
  }

  /** Fills in the events with numbers from {@code start} up to {@code end}, by way of the batch. */
  void fill(DuckDBDataChunkWriter chunk, long start, long end, EventBatch events) {
    store.read(start, end, events);
    Chunk vectors = new Chunk(chunk, events.size());
    for (int row = 0; row < events.size(); row++) {
      vectors.fill(row, start + row + 1, events);
    }
    vectors.weapon.finish();
    vectors.attributes.finish();
  }

  /** The vectors, in the order in which they were declared. */
  private final class Chunk {
    private final DuckDBWritableVector matchKey;
    private final DuckDBWritableVector sequence;
    private final DuckDBWritableVector time;
    private final DuckDBWritableVector type;
    private final DuckDBWritableVector player;
    private final DuckDBWritableVector target;
    private final DuckDBWritableVector amount;
    private final Texts weapon;
    private final DuckDBWritableVector[] position;
    private final DuckDBWritableVector[] targetPosition;
    private final Texts attributes;
    private final DuckDBWritableVector file;
    private final DuckDBWritableVector line;

    Chunk(DuckDBDataChunkWriter chunk, int rows) {
      Iterator<DuckDBWritableVector> all =
          LongStream.range(0, chunk.columnCount()).mapToObj(chunk::vector).toList().iterator();
      matchKey = all.next();
      sequence = all.next();
      time = all.next();
      type = all.next();
      player = all.next();
      target = all.next();
      amount = all.next();
      weapon = new Texts(all.next(), rows);
      position = new DuckDBWritableVector[] {all.next(), all.next(), all.next()};
      targetPosition = new DuckDBWritableVector[] {all.next(), all.next(), all.next()};
      attributes = new Texts(all.next(), rows);
      file = all.next();
      line = all.next();
    }

    void fill(int row, long number, EventBatch events) {
      matchKey.setLong(row, key);
      sequence.setLong(row, number);
      time.setLong(row, events.time(row));
      type.setLong(row, types[events.kind(row)]);
      player.setLong(row, players[events.actor(row) + 1]);
      target.setLong(row, players[events.target(row) + 1]);
      set(amount, row, events.amount(row));
      set(position, row, events.x(row), events.y(row), events.z(row));
      set(targetPosition, row, events.targetX(row), events.targetY(row), events.targetZ(row));
      if (events.hasAttributesBesideWeapon(row)) {
        Event event = store.event(events, row);
        weapon.set(row, asText(event.attributes().get(EventFields.WEAPON)));
        attributes.set(row, asText(EventFields.otherAttributes(event)));
      } else {
        weapon.set(row, events.weapon(row));
      }
      file.setLong(row, files[events.file(row)]);
      line.setLong(row, events.line(row));
    }
  }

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
        cells[row] = encoded.computeIfAbsent(text, added -> added.getBytes(UTF_8));
      }
    }

    void finish() {
      vector.setStringUtf8Batch(0, cells);
    }
  }

  private static void set(DuckDBWritableVector[] axes, int row, double x, double y, double z) {
    boolean placed = !Double.isNaN(x);
    set(axes[0], row, x);
    set(axes[1], row, placed ? y : Double.NaN);
    set(axes[2], row, placed ? z : Double.NaN);
  }

  private static void set(DuckDBWritableVector vector, int row, double number) {
    if (Double.isNaN(number)) {
      vector.setNull(row);
    } else {
      vector.setDouble(row, number);
    }
  }

  private static @Nullable String asText(@Nullable Object value) {
    return value == null ? null : value instanceof String text ? text : Json.text(value);
  }
}
