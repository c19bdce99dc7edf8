package dev.postgame.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times within a match, as people read and type them. */
public final class Times {
  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d{1,5}):)?(\\d{1,7}):([0-5]\\d(?:\\.\\d{1,3})?)");
  private static final Pattern WITH_UNIT =
      Pattern.compile("(\\d{1,12}(?:\\.\\d{1,3})?) ?(ms|s|m|h)");

  private Times() {}

  /** Returns milliseconds as {@code 1:23} or {@code 1:02:03}. */
  public static String clock(long ms) {
    long seconds = Math.abs(ms) / 1000;
    String minutes =
        seconds < 3600 ? "" + seconds / 60 : seconds / 3600 + ":" + padded(seconds / 60 % 60, 2);
    return (ms < 0 ? "-" : "") + minutes + ":" + padded(seconds % 60, 2);
  }

  /** Returns milliseconds as {@code 1:23.450}. */
  public static String exact(long ms) {
    return clock(ms) + "." + padded(Math.abs(ms) % 1000, 3);
  }

  /**
   * Returns the milliseconds in {@code 1:23}, {@code 1:23.450}, {@code 83s}, {@code 83450ms},
   * {@code 10m} or {@code 2h}.
   *
   * @throws IllegalArgumentException for anything else, such as a number with no unit
   */
  public static long parse(String text) {
    String time = text.strip().toLowerCase(Locale.ROOT);
    Matcher clock = CLOCK.matcher(time);
    if (clock.matches()) {
      long hours = clock.group(1) == null ? 0 : Long.parseLong(clock.group(1));
      return (hours * 60 + Long.parseLong(clock.group(2))) * 60_000
          + Math.round(Double.parseDouble(clock.group(3)) * 1000);
    }
    Matcher withUnit = WITH_UNIT.matcher(time);
    if (withUnit.matches()) {
      int unit =
          switch (withUnit.group(2)) {
            case "ms" -> 1;
            case "s" -> 1000;
            case "m" -> 60_000;
            default -> 3_600_000;
          };
      return Math.round(Double.parseDouble(withUnit.group(1)) * unit);
    }
    if (time.equals("0")) {
      return 0;
    }
    throw new IllegalArgumentException(
        "\"" + text + "\" is not a time: write it as 1:23, 1:23.450, 83s or 83450ms");
  }

  private static String padded(long value, int digits) {
    String text = Long.toString(value);
    return "0".repeat(digits - text.length()) + text;
  }
}
