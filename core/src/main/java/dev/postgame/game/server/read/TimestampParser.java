package dev.postgame.game.server.read;

import dev.postgame.input.ByteSearch;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the time that begins a line: {@code L 01/31/2025 - 20:15:00: } in a file, or {@code
 * 01/31/2025 - 20:15:00.250 - } as sent over HTTP.
 */
public final class TimestampParser {
  private static final Pattern ANYWHERE =
      Pattern.compile("\\d\\d/\\d\\d/\\d{4} - \\d\\d:\\d\\d:\\d\\d(?:\\.\\d{3})?(?::| -)");

  /** A line that is quoted, as in JSON or CSV, has its own quotes escaped, and cannot be read. */
  private static final Pattern QUOTE = Pattern.compile("[:,;=] ?\"L?$");

  /** Fewer lines with something before their time may be a text that quotes a log. */
  private static final int LEAST_PREFIXED_LINES = 3;

  private static final String SHAPE = "00/00/0000 - 00:00:00";
  private static final String FRACTION = ".000";

  private final byte[] last = new byte[SHAPE.length()];
  private long lastSecondMs = Long.MIN_VALUE;
  private long millis;

  /**
   * Returns whether the text has lines that begin with a time, or with a collector's prefix and
   * one.
   */
  public static boolean beginsLinesOf(String text) {
    int prefixed = 0;
    for (Matcher time = ANYWHERE.matcher(text); time.find(); ) {
      String prefix =
          text.substring(text.lastIndexOf('\n', time.start()) + 1, time.start()).strip();
      if (prefix.isEmpty()
          || prefix.equals("L")
          || (prefix.length() < LinePrefix.LONGEST
              && !QUOTE.matcher(prefix).find()
              && ++prefixed == LEAST_PREFIXED_LINES)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the last time read, as if the server's clock were on UTC. */
  long millis() {
    return millis;
  }

  /** Returns where the line's body begins, or -1 if it has no time. */
  int read(byte[] bytes, int from, int to) {
    int at = from + 1 < to && bytes[from] == 'L' && bytes[from + 1] == ' ' ? from + 2 : from;
    if (at + last.length >= to || !readSecond(bytes, at, to)) {
      return -1;
    }
    at += last.length;
    millis = lastSecondMs;
    if (bytes[at] == '.' && fits(FRACTION, bytes, at, to)) {
      millis += digits(bytes, at + 1, 3);
      at += FRACTION.length();
    }
    if (at < to && bytes[at] == ':') {
      return Math.min(to, at + 2);
    }
    return fits(" -", bytes, at, to) ? Math.min(to, at + 3) : -1;
  }

  private boolean readSecond(byte[] bytes, int at, int to) {
    if (lastSecondMs != Long.MIN_VALUE && ByteSearch.isAt(last, bytes, at)) {
      return true;
    }
    if (!fits(SHAPE, bytes, at, to)) {
      return false;
    }
    try {
      lastSecondMs =
          1000
              * LocalDateTime.of(
                      digits(bytes, at + 6, 4),
                      digits(bytes, at, 2),
                      digits(bytes, at + 3, 2),
                      digits(bytes, at + 13, 2),
                      digits(bytes, at + 16, 2),
                      digits(bytes, at + 19, 2))
                  .toEpochSecond(ZoneOffset.UTC);
    } catch (DateTimeException e) {
      return false;
    }
    System.arraycopy(bytes, at, last, 0, last.length);
    return true;
  }

  /** In a shape, 0 stands for any digit. */
  private static boolean fits(String shape, byte[] bytes, int at, int to) {
    if (at + shape.length() > to) {
      return false;
    }
    for (int i = 0; i < shape.length(); i++) {
      byte found = bytes[at + i];
      if (shape.charAt(i) == '0' ? found < '0' || found > '9' : found != shape.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static int digits(byte[] bytes, int at, int count) {
    int value = 0;
    for (int i = at; i < at + count; i++) {
      value = value * 10 + bytes[i] - '0';
    }
    return value;
  }
}
