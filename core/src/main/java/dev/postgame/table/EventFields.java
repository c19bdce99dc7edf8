package dev.postgame.table;

import static dev.postgame.table.StoredColumn.json;
import static dev.postgame.table.StoredColumn.number;
import static dev.postgame.table.StoredColumn.text;
import static dev.postgame.table.StoredColumn.whole;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Event;
import dev.postgame.model.Position;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An event's fields under their released names: in the table {@code events}, in printed events, and
 * in stored reports and pages.
 */
public final class EventFields {
  public static final String TABLE = "events";

  /** The column, after the match's key, that numbers a match's events from 1. */
  public static final String SEQUENCE = "seq";

  public static final String AMOUNT = "amount";
  public static final String WEAPON = "weapon";
  public static final String ATTRIBUTES = "attributes";

  public static final List<StoredColumn<Event>> ALL =
      List.of(
          whole("t", Event::t),
          text("type", Event::type),
          text("player", Event::player),
          text("target", Event::target),
          number(AMOUNT, Event::amount),
          text(WEAPON, event -> event.attributes().get(WEAPON)),
          number("x", event -> x(event.position())),
          number("y", event -> y(event.position())),
          number("z", event -> z(event.position())),
          number("target_x", event -> x(event.targetPosition())),
          number("target_y", event -> y(event.targetPosition())),
          number("target_z", event -> z(event.targetPosition())),
          json(ATTRIBUTES, EventFields::otherAttributes),
          text("file", Event::file),
          whole("line", Event::line));

  private EventFields() {}

  /** Returns the event whose fields have these values, by name. */
  public static Event event(Function<String, @Nullable Object> fields) {
    Map<String, Object> attributes = new LinkedHashMap<>();
    Optional.ofNullable(fields.apply(WEAPON)).ifPresent(weapon -> attributes.put(WEAPON, weapon));
    if (fields.apply(ATTRIBUTES) instanceof Map<?, ?> others) {
      others.forEach((key, value) -> attributes.put(key.toString(), value));
    }
    return new Event(
        ((Number) requireNonNull(fields.apply("t"))).longValue(),
        String.valueOf(fields.apply("type")),
        (String) fields.apply("player"),
        (String) fields.apply("target"),
        asDouble(fields.apply(AMOUNT)),
        position(fields, ""),
        position(fields, "target_"),
        Collections.unmodifiableMap(attributes),
        String.valueOf(fields.apply("file")),
        ((Number) requireNonNull(fields.apply("line"))).longValue());
  }

  private static @Nullable Position position(
      Function<String, @Nullable Object> fields, String prefix) {
    Double x = asDouble(fields.apply(prefix + "x"));
    Double y = asDouble(fields.apply(prefix + "y"));
    return x == null || y == null ? null : new Position(x, y, asDouble(fields.apply(prefix + "z")));
  }

  private static @Nullable Double asDouble(@Nullable Object value) {
    return value instanceof Number number ? number.doubleValue() : null;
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

  /** Returns those beside the weapon, or null if there are none. */
  public static @Nullable Map<String, Object> otherAttributes(Event event) {
    Map<String, Object> all = event.attributes();
    if (all.size() == (all.containsKey(WEAPON) ? 1 : 0)) {
      return null;
    }
    Map<String, Object> others = new LinkedHashMap<>(all);
    others.remove(WEAPON);
    return others;
  }
}
