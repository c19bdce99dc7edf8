package dev.postgame.game.robocup.read;

import dev.postgame.game.robocup.model.archive.ValidDates;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads dates, times and scores as people type them and as spreadsheets rewrite them. */
final class ScheduleCells {
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
  private static final LocalDate SPREADSHEET_EPOCH = LocalDate.of(1899, 12, 30);
  private static final int MINUTES_A_DAY = 24 * 60;
  private static final Pattern TIME_IN_DATE = Pattern.compile("(?i)[T ]\\d\\d?:\\d\\d.*");
  private static final Pattern TOKEN = Pattern.compile("\\d{1,9}|\\p{L}{3,}");
  private static final Pattern TIME =
      Pattern.compile(
          "(?i)(?:.*\\d[T ])??(\\d\\d?)(?:\\s?[:.,h-]?\\s?(\\d\\d))?(?:[:.-]\\d\\d(?:\\.\\d+)?)?\\h*(?:([ap])\\.?m\\.?|h|uhr|z)?");
  private static final Pattern SCORE =
      Pattern.compile(
          "(?i)(\\d\\d?)\\s*(?:[-:\u2013\u2014\u2212]|to|zu)\\s*(\\d\\d?)(?::00)?\\h*(am|pm)?\\s*(?:[(\\[a-z*].*)?");
  private static final Pattern FRACTION = Pattern.compile("0(?:[.,]\\d{1,20})?");

  private ScheduleCells() {}

  /** Returns every day that the text can mean: two for one such as 03/04/2030. */
  static List<LocalDate> dates(String cell) {
    String text = TIME_IN_DATE.matcher(cell).replaceFirst("");
    if (text.matches("\\d{5}([.,]\\d+)?")) {
      return List.of(SPREADSHEET_EPOCH.plusDays(Integer.parseInt(text.substring(0, 5))));
    }
    List<Integer> numbers = new ArrayList<>();
    int month = 0;
    for (Matcher token = TOKEN.matcher(text.replaceFirst("^(\\d{4})(\\d\\d)(\\d\\d)$", "$1-$2-$3"));
        token.find(); ) {
      if (Character.isDigit(token.group().charAt(0))) {
        numbers.add(Integer.valueOf(token.group()));
      } else {
        month =
            Math.max(
                month, MONTHS.indexOf(token.group().substring(0, 3).toLowerCase(Locale.ROOT)) + 1);
      }
    }
    if (month > 0 && numbers.size() == 2) {
      numbers.add(1, month);
    }
    if (numbers.size() != 3) {
      return List.of();
    }
    int first = numbers.get(0);
    int second = numbers.get(1);
    int third = numbers.get(2);
    int year = third < 100 ? 2000 + third : third;
    boolean dayFirst = month > 0 || text.contains(".");
    Stream<@Nullable LocalDate> readings =
        first > 31
            ? Stream.of(ValidDates.date(first, second, third))
            : Stream.of(
                ValidDates.date(year, second, first),
                dayFirst ? null : ValidDates.date(year, first, second));
    return readings.filter(Objects::nonNull).map(Objects::requireNonNull).distinct().toList();
  }

  static @Nullable LocalTime time(String cell) {
    if (FRACTION.matcher(cell).matches() && cell.length() != "0.30".length()) {
      return ValidDates.time(minutes(cell) / 60, minutes(cell) % 60);
    }
    Matcher time = TIME.matcher(cell);
    return time.matches()
        ? ValidDates.time(
            hour(time.group(1), time.group(3)),
            time.group(2) == null ? 0 : Integer.parseInt(time.group(2)))
        : null;
  }

  /**
   * Returns both teams' goals, or nothing. A spreadsheet takes 1:3 for a time of day, and may write
   * it as any.
   */
  static List<Integer> score(String cell) {
    if (FRACTION.matcher(cell).matches()) {
      return List.of(minutes(cell) / 60, minutes(cell) % 60);
    }
    Matcher score = SCORE.matcher(cell);
    return score.matches()
        ? List.of(hour(score.group(1), score.group(3)), Integer.valueOf(score.group(2)))
        : List.of();
  }

  private static int hour(String digits, @Nullable String halfOfDay) {
    int hour = Integer.parseInt(digits);
    return halfOfDay == null
        ? hour
        : hour % 12 + (Character.toLowerCase(halfOfDay.charAt(0)) == 'p' ? 12 : 0);
  }

  private static int minutes(String fractionOfDay) {
    return (int) Math.round(Double.parseDouble(fractionOfDay.replace(',', '.')) * MINUTES_A_DAY);
  }
}
