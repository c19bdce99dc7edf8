package dev.postgame.report;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** Numbers as text, the same in every locale and on every Java version. */
public final class NumberText {
  private static final double LARGEST_EXACT = 1L << 53;

  private NumberText() {}

  /** Returns the shortest text that reads back as the same number, with no {@code .0}. */
  public static String exact(Number number) {
    double value = number.doubleValue();
    if (number instanceof Long || (value == Math.rint(value) && Math.abs(value) < LARGEST_EXACT)) {
      return Long.toString(number.longValue());
    }
    String brief = inThousandths(value);
    return brief != null ? brief : NumberOutput.toString(value, true);
  }

  /** Most fractions were rounded to three places or fewer, and need no search for the shortest. */
  private static @Nullable String inThousandths(double value) {
    int thousandths = (int) Math.rint(value * 1000);
    if (value <= 0 || value >= 1e6 || thousandths / 1000.0 != value) {
      return null;
    }
    StringBuilder text = new StringBuilder().append(thousandths / 1000).append('.');
    for (int rest = thousandths % 1000; rest > 0; rest = rest % 100 * 10) {
      text.append((char) ('0' + rest / 100));
    }
    return text.toString();
  }

  /** Returns the number rounded for people, with commas between thousands. */
  public static String rounded(double value, int decimals) {
    StringBuilder text =
        new StringBuilder(
            BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString());
    int firstDigit = text.charAt(0) == '-' ? 1 : 0;
    for (int at = text.length() - (decimals == 0 ? 0 : decimals + 1) - 3;
        at > firstDigit;
        at -= 3) {
      text.insert(at, ',');
    }
    return text.toString();
  }

  /** Returns the count with its noun, such as "1 event" or "2,000 events". */
  public static String counted(long count, String singular, String plural) {
    return rounded((double) count, 0) + " " + (count == 1 ? singular : plural);
  }
}
