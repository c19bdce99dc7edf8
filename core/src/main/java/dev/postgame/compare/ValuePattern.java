package dev.postgame.compare;

import dev.postgame.balance.NaturalOrder;
import dev.postgame.model.Problem;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a match's values for a key are held against: a value, several with commas that it must all
 * have, or a range {@code FROM..TO} of which either end may be left out.
 */
public record ValuePattern(String key, String text) {
  private static final Pattern DATE = Pattern.compile("(\\d{4}(-\\d\\d?){0,2})?");

  /** Throws {@link IllegalArgumentException} for a date in another order than year, month, day. */
  public ValuePattern {
    if (isDate(key) && !ends(text).stream().allMatch(DATE.asMatchPredicate())) {
      throw new IllegalArgumentException(
          Problem.quote(text) + " is no date such as 2030-05-17, nor a range such as 2030-05..");
    }
  }

  boolean fits(List<String> values) {
    List<String> ends = ends(text);
    if (ends.size() == 2 || isDate(key)) {
      String from = ends.get(0);
      String to = ends.get(ends.size() - 1);
      return values.stream()
          .anyMatch(
              value ->
                  NaturalOrder.compareToLimit(value, from) >= 0
                      && NaturalOrder.compareToLimit(value, to) <= 0);
    }
    return values.stream().anyMatch(text.strip()::equalsIgnoreCase)
        || Stream.of(text.split(",", -1))
            .allMatch(part -> values.stream().anyMatch(part.strip()::equalsIgnoreCase));
  }

  private static boolean isDate(String key) {
    return key.equalsIgnoreCase("date");
  }

  private static List<String> ends(String text) {
    return Stream.of(text.split("\\.\\.", 2)).map(String::strip).toList();
  }
}
