package dev.postgame.compare;

import dev.postgame.balance.MatchView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Deals matches to the groups by their values for a key.
 *
 * @param a what the first group's matches fit; null for all that are not in the second
 * @param b likewise. If both are null, the key must have two values, which make the groups
 */
public record Grouping(
    String key, @Nullable ValuePattern a, @Nullable ValuePattern b, String nameA, String nameB) {

  public static Grouping by(String key, @Nullable String a, @Nullable String b) {
    if (a != null && a.equalsIgnoreCase(b)) {
      throw new IllegalArgumentException("the two groups must have different values");
    }
    return new Grouping(
        key,
        a == null ? null : new ValuePattern(key, a),
        b == null ? null : new ValuePattern(key, b),
        a == null ? "not " + b : a,
        b == null ? "not " + a : b);
  }

  /** Sets what comes before a value against that value and what follows. */
  public static Grouping at(String key, String value) {
    return new Grouping(
        key, null, new ValuePattern(key, value + ".."), "before " + value, "from " + value);
  }

  boolean isOpen() {
    return a == null && b == null;
  }

  /** Returns the name of a match's group, or null if it fits neither or both. */
  @Nullable String groupOf(MatchView match) {
    List<String> values = match.values(key);
    if (values.isEmpty() || isOpen()) {
      return values.isEmpty() ? null : match.value(key);
    }
    boolean inA = a != null && a.fits(values);
    boolean inB = b != null && b.fits(values);
    if (inA != inB) {
      return inA ? nameA : nameB;
    }
    return inA ? null : a == null ? nameA : b == null ? nameB : null;
  }
}
