package dev.postgame.statistics;

import java.util.Optional;
import org.hipparchus.distribution.continuous.TDistribution;

/** A value whose error follows Student's t. */
public record Estimate(double value, double variance, double degreesOfFreedom) {
  /**
   * Returns one group's figure, if its matches can give it an interval.
   *
   * @param ofTrials whether it is a share of counted things, such as matches won
   */
  public static Optional<Estimate> of(RatioSums sums, boolean ofTrials) {
    return sums.hasSpread()
        ? Optional.of(
            new Estimate(
                sums.value(),
                Math.max(sums.variance(), ofTrials ? sums.binomialVariance() : 0),
                Math.max(1, sums.effectiveMatches() - 1)))
        : Optional.empty();
  }

  /** Returns half the width of the 95% interval. */
  public double margin() {
    return distribution().inverseCumulativeProbability(1 - Significance.LEVEL / 2)
        * Math.sqrt(variance);
  }

  /** Returns the chance of a value so far from 0, if the truth is 0. */
  double p() {
    if (value == 0 || variance == 0) {
      return value == 0 ? 1 : 0;
    }
    return 2 * distribution().cumulativeProbability(-Math.abs(value) / Math.sqrt(variance));
  }

  private TDistribution distribution() {
    return new TDistribution(degreesOfFreedom);
  }
}
