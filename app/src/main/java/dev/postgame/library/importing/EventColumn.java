package dev.postgame.library.importing;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Event;
import dev.postgame.output.json.Json;
import dev.postgame.table.EventFields;
import dev.postgame.table.MatchKey;
import dev.postgame.table.StoredColumn;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/** A column of the events table, and how one of DuckDB's vectors is filled with it. */
record EventColumn(String name, Class<?> type, BiConsumer<Slice, DuckDBWritableVector> filler) {
  /** Events of one match that follow one another, after {@code before} others. */
  record Slice(String matchKey, long before, List<Event> events) {
    int size() {
      return events.size();
    }
  }

  static final List<EventColumn> ALL =
      Stream.concat(
              Stream.of(
                  new EventColumn(MatchKey.COLUMN, String.class, EventColumn::fillKey),
                  new EventColumn(EventFields.SEQUENCE, Long.class, EventColumn::fillSequence)),
              EventFields.ALL.stream().map(EventColumn::of))
          .toList();

  private static EventColumn of(StoredColumn<Event> field) {
    Function<Event, @Nullable Object> value = field.value();
    return switch (field.type()) {
      case WHOLE ->
          new EventColumn(
              field.name(), Long.class, (rows, vector) -> fillWhole(value, rows, vector));
      case NUMBER ->
          new EventColumn(
              field.name(), Double.class, (rows, vector) -> fillNumbers(value, rows, vector));
      default ->
          new EventColumn(
              field.name(), String.class, (rows, vector) -> fillTexts(value, rows, vector));
    };
  }

  private static void fillKey(Slice rows, DuckDBWritableVector vector) {
    String[] keys = new String[rows.size()];
    Arrays.fill(keys, rows.matchKey);
    vector.setStrings(0, keys);
  }

  private static void fillSequence(Slice rows, DuckDBWritableVector vector) {
    for (int row = 0; row < rows.size(); row++) {
      vector.setLong(row, rows.before + row + 1);
    }
  }

  private static void fillWhole(
      Function<Event, @Nullable Object> value, Slice rows, DuckDBWritableVector vector) {
    for (int row = 0; row < rows.size(); row++) {
      vector.setLong(row, (Long) requireNonNull(value.apply(rows.events.get(row))));
    }
  }

  private static void fillNumbers(
      Function<Event, @Nullable Object> value, Slice rows, DuckDBWritableVector vector) {
    for (int row = 0; row < rows.size(); row++) {
      if (value.apply(rows.events.get(row)) instanceof Double number) {
        vector.setDouble(row, number);
      } else {
        vector.setNull(row);
      }
    }
  }

  private static void fillTexts(
      Function<Event, @Nullable Object> value, Slice rows, DuckDBWritableVector vector) {
    @Nullable String[] texts = new String[rows.size()];
    for (int row = 0; row < texts.length; row++) {
      Object cell = value.apply(rows.events.get(row));
      texts[row] = cell == null ? null : cell instanceof String text ? text : Json.text(cell);
    }
    vector.setStrings(0, texts);
  }
}
