package dev.postgame.game.replay;

import dev.postgame.engine.Kinds;
import java.util.Locale;

/**
 * A line's {@code type}.
 *
 * @param kind one of the standard {@link Kinds}, or of those in {@link Records}
 */
record EventType(String text, int kind) {
  static EventType of(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (Kinds.STANDARD.contains(name)) {
      return new EventType(text, Kinds.STANDARD.indexOf(name));
    }
    if (name.equals("header")) {
      return new EventType(text, Records.HEADER);
    }
    return new EventType(text, name.startsWith("x-") ? Records.OWN_TYPE : Records.UNKNOWN_TYPE);
  }
}
