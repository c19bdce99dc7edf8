package dev.postgame.output.json;

import dev.postgame.model.Event;
import dev.postgame.model.PlayerState;
import dev.postgame.model.Position;
import dev.postgame.table.EventFields;
import dev.postgame.table.StoredColumn;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Events and players' states as plain JSON objects. */
public final class TimelineJson {
  /** An own event may have fields of these names too, which are then set apart. */
  private static final Set<String> ORIGIN_KEYS = Set.of("match", "file", "line");

  private TimelineJson() {}

  /** Returns an event under the replay format's keys, with what it lacks left out. */
  public static Map<String, Object> event(String match, Event event) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (StoredColumn<Event> field : EventFields.ALL) {
      switch (field.name()) {
        case EventFields.AMOUNT -> put(object, amountKey(event.type()), event.amount());
        // It is printed with the other attributes.
        case EventFields.WEAPON -> {}
        case EventFields.ATTRIBUTES -> {
          event
              .attributes()
              .forEach(
                  (key, value) ->
                      object.putIfAbsent(ORIGIN_KEYS.contains(key) ? "x-" + key : key, value));
          object.put("match", match);
        }
        default -> put(object, field.name(), field.value().apply(event));
      }
    }
    return object;
  }

  public static Map<String, @Nullable Object> state(PlayerState state) {
    Position position = state.position();
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put("id", state.id());
    object.put("name", state.name());
    object.put("team", state.team());
    object.put("alive", state.alive());
    object.put("health", state.health());
    object.put("x", position == null ? null : position.x());
    object.put("y", position == null ? null : position.y());
    object.put("z", position == null ? null : position.z());
    return object;
  }

  private static String amountKey(String type) {
    return switch (type) {
      case "hit" -> "damage";
      case "objective", "round_end" -> "points";
      default -> "amount";
    };
  }

  private static void put(Map<String, Object> object, String key, @Nullable Object value) {
    if (value != null) {
      object.put(key, value);
    }
  }
}
