package dev.postgame.correction;

import java.util.Locale;

/**
 * One thing that a file of corrections says.
 *
 * @param file as it is named in messages
 * @param id whom or which match it is about, as written
 */
public record Correction(String file, int line, Subject subject, String id, Key key, String value) {
  /** What a correction is about. */
  public enum Subject {
    PLAYER,
    TEAM,
    MATCH
  }

  /** What it says. A match's {@code sides} become each player's {@link #SIDE} in that match. */
  public enum Key {
    NAME,
    ALSO,
    SIDE,
    WINNER,
    SERIES,
    EXCLUDE,
    NOTE,
    VIDEO
  }

  /** Returns a subject or a key as it is written. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
