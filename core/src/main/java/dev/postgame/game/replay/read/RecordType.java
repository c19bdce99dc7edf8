package dev.postgame.game.replay.read;

import dev.postgame.engine.EventKinds;
import java.util.Locale;

/**
 * A line's {@code type}.
 *
 * @param kind one of the standard {@link EventKinds}, or of those in {@link RecordBuilder}
 */
public record RecordType(String text, int kind) {
  /** Returns the name by which a type is known, however it is written. */
  public static String nameOf(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }

  public static RecordType of(String text) {
    String name = nameOf(text);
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
