package dev.postgame.season.rating;

/**
 * A Glicko-2 rating.
 *
 * @param deviation its uncertainty: the strength is within two of these of the value, 95 times in
 *     100
 * @param volatility how erratic the results have been
 */
public record Rating(double value, double deviation, double volatility) {
  /** The paper's deviation of 350 is too wide for one league: early results then mislead. */
  public static final Rating NEWCOMER = new Rating(1500, 150, 0.06);
}
