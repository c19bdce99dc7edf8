package dev.postgame.game.homeworld.read;

import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a dump's numbers, as the game or a spreadsheet in any country wrote them. */
final class DumpNumbers {
  /** Is told of a number that could be read in two ways. */
  interface Doubts {
    void readAs(String cell, BigDecimal value);
  }

  private static final int LONGEST_CELL = 48;
  private static final BigDecimal LARGEST = BigDecimal.TEN.pow(12);
  private static final BigDecimal LARGEST_WHOLE = BigDecimal.valueOf(999_999_999);
  private static final Pattern PLAIN =
      Pattern.compile("[+-]?(?:\\d+[.,]?\\d*|[.,]\\d+)(?:[eE][+-]?\\d{1,3})?");
  private static final Pattern GROUPED =
      Pattern.compile(
          "([1-9]\\d{0,2}([.,' \u2019\u202F])\\d{3}(?:\\2\\d{3})*)(?:(?!\\2)[.,](\\d+))?");
  private static final Pattern TWO_WAYS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");

  private final LogFile file;
  private final char separator;
  private final Doubts doubts;
  private @Nullable Set<Character> decimalMarks;

  DumpNumbers(LogFile file, char separator, Doubts doubts) {
    this.file = file;
    this.separator = separator;
    this.doubts = doubts;
  }

  static int whole(String field, String cell) throws BadRowException {
    if (isShortDigits(cell)) {
      return Integer.parseInt(cell);
    }
    BigDecimal number = parse(cell);
    if (number == null
        || number.stripTrailingZeros().scale() > 0
        || number.abs().compareTo(LARGEST_WHOLE) > 0) {
      throw new BadRowException(field, cell, "is not a whole number of up to nine digits");
    }
    return number.intValue();
  }

  /**
   * Returns an amount of 0 or more.
   *
   * @param unusual from here up, a value is too large to be the likely meaning of {@code 754,250}
   */
  BigDecimal amount(String field, String cell, int unusual) throws BadRowException, IOException {
    if (isShortDigits(cell)) {
      return BigDecimal.valueOf(Integer.parseInt(cell));
    }
    BigDecimal value = TWO_WAYS.matcher(cell).matches() ? choose(cell, unusual) : parse(cell);
    if (value == null) {
      throw new BadRowException(field, cell, "is not a number");
    }
    if (value.signum() < 0 || value.compareTo(LARGEST) > 0) {
      throw new BadRowException(field, cell, value.signum() < 0 ? "is below zero" : "is too large");
    }
    return value;
  }

  /** Nearly every cell is this, and needs no pattern. */
  private static boolean isShortDigits(String cell) {
    boolean digits = !cell.isEmpty() && cell.length() <= 9;
    for (int i = 0; digits && i < cell.length(); i++) {
      digits = cell.charAt(i) >= '0' && cell.charAt(i) <= '9';
    }
    return digits;
  }

  private static @Nullable BigDecimal parse(String cell) {
    if (cell.length() > LONGEST_CELL) {
      return null;
    }
    if (PLAIN.matcher(cell).matches()) {
      return new BigDecimal(cell.replace(',', '.'));
    }
    Matcher grouped = GROUPED.matcher(cell);
    if (!grouped.matches()) {
      return null;
    }
    String fraction = Objects.requireNonNullElse(grouped.group(3), "");
    return new BigDecimal(grouped.group(1).replace(grouped.group(2), "") + "." + fraction);
  }

  /** Decides whether the mark in {@code 2,800} or {@code 2.800} sets off thousands or decimals. */
  private BigDecimal choose(String cell, int unusual) throws IOException {
    char mark = lastMark(cell);
    BigDecimal small = new BigDecimal(cell.replace(',', '.'));
    if ((separator == ',' && mark == '.') || decimalMarks().contains(mark)) {
      return small;
    }
    BigDecimal large = small.movePointRight(3);
    boolean thousands = large.intValue() < unusual;
    if (thousands || separator != ';' || mark != ',') {
      doubts.readAs(cell, thousands ? large : small);
    }
    return thousands ? large : small;
  }

  /**
   * Returns the marks that some cost, such as {@code 0,000}, proves to be decimal. The length
   * proves nothing: a spreadsheet may have left that one cell as text.
   */
  private Set<Character> decimalMarks() throws IOException {
    if (decimalMarks == null) {
      decimalMarks = new HashSet<>();
      try (LogFile.Rows sheet = file.rows()) {
        while (sheet.next()) {
          if (sheet.cells().size() >= DumpReader.SQUADRON_CELLS) {
            sheet.cells().stream()
                .filter(DumpNumbers::hasDecimals)
                .map(DumpNumbers::lastMark)
                .forEach(decimalMarks::add);
          }
        }
      }
    }
    return decimalMarks;
  }

  private static boolean hasDecimals(String cell) {
    BigDecimal value = TWO_WAYS.matcher(cell).matches() ? null : parse(cell);
    return value != null && value.scale() > 0;
  }

  private static char lastMark(String cell) {
    return cell.lastIndexOf(',') > cell.lastIndexOf('.') ? ',' : '.';
  }
}
