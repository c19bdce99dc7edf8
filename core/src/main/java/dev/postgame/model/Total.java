package dev.postgame.model;

/** How a column's values add up over players or matches. */
public sealed interface Total {
  /** Ways that need only the column itself. */
  enum Simple implements Total {
    /** The values do not add up. */
    NONE,
    /** Their sum. */
    SUM,
    /** The largest. */
    MAX,
    /** The smallest. */
    MIN
  }

  /** The total of one column over the total of another, times a factor. */
  record Ratio(String numerator, String denominator, double factor) implements Total {}
}
