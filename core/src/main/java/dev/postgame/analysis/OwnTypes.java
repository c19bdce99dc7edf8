package dev.postgame.analysis;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.OpenMatch;
import java.util.Locale;

/** The types of event that a game makes up for itself, such as {@code x-loot}. */
public final class OwnTypes {
  public static final String PREFIX = "x-";

  private OwnTypes() {}

  public static boolean includes(OpenMatch match, int kind) {
    return kind > EventKinds.MATCH_END && match.kinds().name(kind).startsWith(PREFIX);
  }

  /** Returns {@code x-door_open} as "Door open". */
  static String title(String type) {
    String words = type.substring(PREFIX.length()).replace('_', ' ').replace('-', ' ').strip();
    return words.isEmpty()
        ? type
        : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
