package dev.postgame.balance;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders versions and dates as people do: 0.9.2 before 0.9.10, and without case. */
public enum NaturalOrder implements Comparator<String> {
  INSTANCE;

  private static final Pattern PART = Pattern.compile("(\\d+)|\\D");

  @Override
  public int compare(String first, String second) {
    int order = compare(first, second, false);
    // 1.01 is not 1.1, and a sorted map would take the two for one.
    return order != 0 ? order : first.compareToIgnoreCase(second);
  }

  /** As above, but a value that goes on from the limit equals it, as 2030-05-17 does 2030-05. */
  public static int compareToLimit(String value, String limit) {
    return compare(value, limit, true);
  }

  private static int compare(String first, String second, boolean toEndOfSecond) {
    Matcher one = PART.matcher(first);
    Matcher other = PART.matcher(second);
    while (other.find()) {
      if (!one.find()) {
        return -1;
      }
      int order =
          one.group(1) != null && other.group(1) != null
              ? new BigInteger(one.group()).compareTo(new BigInteger(other.group()))
              : one.group().compareToIgnoreCase(other.group());
      if (order != 0) {
        return order;
      }
    }
    return !toEndOfSecond && one.find() ? 1 : 0;
  }
}
