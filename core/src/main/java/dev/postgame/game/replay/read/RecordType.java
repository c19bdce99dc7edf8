package dev.postgame.game.replay.read;

import dev.postgame.engine.EventKinds;
import java.util.Locale;

/**
 * A line's {@code type}.
 *
 * @param kind one of the standard {@link EventKinds}, or of those in {@link RecordBuilder}
 */
public record RecordType(String text, int kind) {
  static RecordType of(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    if (EventKinds.STANDARD.contains(name)) {
      return new RecordType(text, EventKinds.STANDARD.indexOf(name));
    }
    if (name.equals("header")) {
      return new RecordType(text, RecordBuilder.HEADER);
    }
    return new RecordType(
        text, name.startsWith("x-") ? RecordBuilder.OWN_TYPE : RecordBuilder.UNKNOWN_TYPE);
  }
}
