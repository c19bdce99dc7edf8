package dev.postgame.game.eve.model;

import dev.postgame.model.Problem;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The game's time, which is UTC in whole seconds of the epoch. */
public final class EveTime {
  /** Clients stamp the same event a second or two apart. */
  public static final int SKEW_SECONDS = 2;

  private static final int DATE_CHARS = "2026-03-14".length();

  private EveTime() {}

  /** Takes a date and time as the logs write it, or in ISO 8601. */
  static long parse(String text) {
    Long second = parseOrNull(text);
    if (second == null) {
      throw new IllegalArgumentException(
          Problem.quote(text) + " is not a UTC date and time: write it as 2026-03-14T19:15:00");
    }
    return second;
  }

  public static @Nullable Long parseOrNull(String text) {
    String iso = text.strip().toUpperCase(Locale.ROOT);
    if (iso.length() > DATE_CHARS) {
      iso =
          iso.substring(0, DATE_CHARS).replace('.', '-').replace('/', '-')
              + iso.substring(DATE_CHARS).replace(' ', 'T');
    }
    try {
      boolean zoned = iso.endsWith("Z") || iso.contains("+") || iso.lastIndexOf('-') > DATE_CHARS;
      return zoned
          ? OffsetDateTime.parse(iso).toEpochSecond()
          : LocalDateTime.parse(iso).toEpochSecond(ZoneOffset.UTC);
    } catch (DateTimeParseException e) {
      return null;
    }
  }

  /** Returns the time as {@code 20260314-191500}, which can be a folder's name. */
  static String compact(long second) {
    return Instant.ofEpochSecond(second)
        .toString()
        .replace("-", "")
        .replace(":", "")
        .replace('T', '-')
        .replace("Z", "");
  }
}
