package dev.postgame.library;

import dev.postgame.model.Event;
import dev.postgame.model.Position;
import dev.postgame.output.json.Json;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/** A column of the events table, and how one of DuckDB's vectors is filled with it. */
public record EventColumn(
    String name, Class<?> type, BiConsumer<Stretch, DuckDBWritableVector> filler) {
  /** Events of one match that follow one another, after {@code before} others. */
  public record Stretch(String matchKey, long before, List<Event> events) {
    public int size() {
      return events.size();
    }
  }

  private static final String WEAPON = "weapon";

  public static final List<EventColumn> ALL =
      List.of(
          new EventColumn("match_key", String.class, EventColumn::fillKey),
          new EventColumn("seq", Long.class, EventColumn::fillSequence),
          whole("t", Event::t),
          text("type", Event::type),
          text("player", Event::player),
          text("target", Event::target),
          number("amount", Event::amount),
          text(WEAPON, event -> Objects.toString(event.attributes().get(WEAPON), null)),
          number("x", event -> x(event.position())),
          number("y", event -> y(event.position())),
          number("z", event -> z(event.position())),
          number("target_x", event -> x(event.targetPosition())),
          number("target_y", event -> y(event.targetPosition())),
          number("target_z", event -> z(event.targetPosition())),
          text("attributes", EventColumn::otherAttributes),
          text("file", Event::file),
          whole("line", Event::line));

  private static void fillKey(Stretch rows, DuckDBWritableVector vector) {
    String[] keys = new String[rows.size()];
    Arrays.fill(keys, rows.matchKey);
    vector.setStrings(0, keys);
  }

  private static void fillSequence(Stretch rows, DuckDBWritableVector vector) {
    for (int row = 0; row < rows.size(); row++) {
      vector.setLong(row, rows.before + row + 1);
    }
  }

  private static EventColumn whole(String name, ToLongFunction<Event> value) {
    return new EventColumn(
        name,
        Long.class,
        (rows, vector) -> {
          for (int row = 0; row < rows.size(); row++) {
            vector.setLong(row, value.applyAsLong(rows.events.get(row)));
          }
        });
  }

  private static EventColumn number(String name, Function<Event, @Nullable Double> value) {
    return new EventColumn(
        name,
        Double.class,
        (rows, vector) -> {
          for (int row = 0; row < rows.size(); row++) {
            Double number = value.apply(rows.events.get(row));
            if (number == null) {
              vector.setNull(row);
            } else {
              vector.setDouble(row, number);
            }
          }
        });
  }

  private static EventColumn text(String name, Function<Event, @Nullable String> value) {
    return new EventColumn(
        name,
        String.class,
        (rows, vector) -> {
          @Nullable String[] texts = new String[rows.size()];
          for (int row = 0; row < texts.length; row++) {
            texts[row] = value.apply(rows.events.get(row));
          }
          vector.setStrings(0, texts);
        });
  }

  private static @Nullable Double x(@Nullable Position at) {
    return at == null ? null : at.x();
  }

  private static @Nullable Double y(@Nullable Position at) {
    return at == null ? null : at.y();
  }

  private static @Nullable Double z(@Nullable Position at) {
    return at == null ? null : at.z();
  }

  private static @Nullable String otherAttributes(Event event) {
    Map<String, Object> all = event.attributes();
    if (all.size() == (all.containsKey(WEAPON) ? 1 : 0)) {
      return null;
    }
    Map<String, Object> others = new LinkedHashMap<>(all);
    others.remove(WEAPON);
    return Json.text(others);
  }
}
