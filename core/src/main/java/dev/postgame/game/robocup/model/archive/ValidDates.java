package dev.postgame.game.robocup.model.archive;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/** Dates and times of day from numbers that may not make one, and then give null. */
public final class ValidDates {
  private ValidDates() {}

  public static @Nullable LocalDate date(int year, int month, int day) {
    try {
      return year < 1970 || year > 2200 ? null : LocalDate.of(year, month, day);
    } catch (DateTimeException e) {
      return null;
    }
  }

  public static @Nullable LocalTime time(int hour, int minute) {
    return hour >= 0 && hour < 24 && minute < 60 ? LocalTime.of(hour, minute) : null;
  }
}
