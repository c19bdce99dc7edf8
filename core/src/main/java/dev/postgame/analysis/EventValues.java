package dev.postgame.analysis;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.postgame.engine.EventBatch;
import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Roster;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an event's fields by the names that a replay gives them. */
final class EventValues {
  private EventValues() {}

  /** Returns null if the event has no such field. A dot leads into a nested object. */
  static @Nullable Object of(EventBatch events, int i, String field, Roster roster) {
    Object attribute = attribute(events, i, field);
    if (attribute != null) {
      return attribute;
    }
    boolean standard = events.kind(i) <= EventKinds.MATCH_END;
    return switch (field) {
      case "t" -> events.time(i);
      case "player" -> roster.idOrNull(events.actor(i));
      case "target" -> roster.idOrNull(events.target(i));
      case "team" -> roster.teamIdOrNull(events.team(i));
      case "weapon" -> events.weapon(i);
      case "headshot" -> standard ? events.is(i, EventBatch.HEADSHOT) : null;
      case "amount" -> known(events.amount(i));
      case "damage", "points" -> standard ? known(events.amount(i)) : null;
      case "health" -> known(events.health(i));
      case "x" -> known(events.x(i));
      case "y" -> known(events.y(i));
      case "z" -> known(events.z(i));
      default -> null;
    };
  }

  /** Returns a number, even one in quotes, or a flag as 1 or 0; or else NaN. */
  static double number(Object value) {
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    if (value instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return value instanceof String text && NumberInput.looksLikeValidNumber(text)
        ? Double.parseDouble(text)
        : Double.NaN;
  }

  /** Returns whether two values are the same, as {@code 7}, {@code 7.0} and {@code "7"} are. */
  static boolean same(Object one, Object other) {
    boolean fraction = one instanceof Double || other instanceof Double;
    return fraction ? number(one) == number(other) : one.toString().equals(other.toString());
  }

  private static @Nullable Object attribute(EventBatch events, int i, String field) {
    Object value = events.attribute(i, field);
    int dot = field.lastIndexOf('.');
    return value == null
            && dot > 0
            && attribute(events, i, field.substring(0, dot)) instanceof Map<?, ?> parent
        ? parent.get(field.substring(dot + 1))
        : value;
  }

  private static @Nullable Double known(double number) {
    return Double.isNaN(number) ? null : number;
  }
}
