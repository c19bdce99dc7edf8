package dev.postgame.statistics;

/**
 * All that is kept of a figure to which each match gives a numerator {@code y} and a denominator
 * {@code x}. The figure is the sum of one over the sum of the other; for a mean, {@code x} is 1.
 */
public final class RatioSums {
  private long matches;
  private double y;
  private double x;
  private double yy;
  private double xy;
  private double xx;

  /** Adds a match, or with a {@code count} of -1 takes one back. Nothing out of nothing is none. */
  void add(double numerator, double denominator, int count) {
    if (numerator != 0 || denominator != 0) {
      matches += count;
      y += count * numerator;
      x += count * denominator;
      yy += count * numerator * numerator;
      xy += count * numerator * denominator;
      xx += count * denominator * denominator;
    }
  }

  RatioSums plus(RatioSums other) {
    RatioSums sum = new RatioSums();
    sum.matches = matches + other.matches;
    sum.y = y + other.y;
    sum.x = x + other.x;
    sum.yy = yy + other.yy;
    sum.xy = xy + other.xy;
    sum.xx = xx + other.xx;
    return sum;
  }

  public long matches() {
    return matches;
  }

  public double numerator() {
    return y;
  }

  public double denominator() {
    return x;
  }

  /** Returns the figure, or NaN if it is unknown. */
  public double value() {
    return x > 0 ? y / x : Double.NaN;
  }

  /** Returns whether the matches can show how much the figure varies. */
  boolean hasSpread() {
    return matches > 1 && x > 0 && effectiveMatches() > 1;
  }

  /** Kish's count: matches of unequal size tell less than as many of one size. */
  double effectiveMatches() {
    return x * x / xx;
  }

  /** Returns how far the matches lie from what the figure predicts for them, squared and summed. */
  double squaredResiduals() {
    double ratio = value();
    return Math.max(0, yy - 2 * ratio * xy + ratio * ratio * xx);
  }

  /** Returns the variance of the figure by the delta method. */
  double variance() {
    return squaredResiduals() / (x * x) * effectiveMatches() / (effectiveMatches() - 1);
  }

  /**
   * Returns the variance if each of the denominator's trials were independent. Three wins in three
   * matches have no spread, yet prove little, so one success and one failure are added.
   */
  double binomialVariance() {
    double share = (Math.max(0, Math.min(x, y)) + 1) / (x + 2);
    return share * (1 - share) / (x + 2);
  }
}
