package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * Something found in the input, and what was done about it.
 *
 * @param file relative to the path given, or null if no one file is concerned
 * @param line counted from 1, or null if no one line is concerned
 * @param code a stable name for the kind of problem, such as {@code off-map}
 */
public record Problem(
    @Nullable String file, @Nullable Long line, Severity severity, String code, String message) {
  private static final int QUOTED_CHARS = 60;

  /** Returns the problem as {@code file:line: severity: message [code]}. */
  @Override
  public String toString() {
    String place = file == null ? "" : file + (line == null ? "" : ":" + line) + ": ";
    return place + severity.key() + ": " + message + " [" + code + "]";
  }

  /**
   * Quotes a log's text for a message, cut short if it is long. Anonymizing blanks whatever is so
   * quoted.
   */
  public static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > QUOTED_CHARS;
    String shown = cut ? text.substring(0, text.offsetByCodePoints(0, QUOTED_CHARS)) + "..." : text;
    return '"' + shown.replace('"', '\'') + '"';
  }
}
