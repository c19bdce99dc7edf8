package dev.postgame.story.chance;

import java.util.Arrays;
import java.util.List;

/** Logistic regression with no constant term. It gives the same bits on every machine. */
final class Logistic {
  /** Nothing is certain before it is over. */
  static final double SUREST = 0.995;

  private static final int MOST_SWEEPS = 500;
  private static final double CLOSE_ENOUGH = 1e-4;

  /** A case to learn from; its outcome is 1, 0, or 0.5 for a draw. */
  static final class Example {
    private final double[] terms;
    private final double outcome;

    Example(double[] terms, double outcome) {
      this.terms = terms;
      this.outcome = outcome;
    }
  }

  private Logistic() {}

  static double of(List<Double> weights, double[] terms) {
    return Math.min(SUREST, Math.max(1 - SUREST, curve(sum(weights, terms))));
  }

  /**
   * Finds the weights by Newton's method, one at a time. They are drawn towards the prior, so a
   * term of which the examples say little keeps its weight.
   */
  static List<Double> fit(List<Example> examples, List<Double> prior, double pull) {
    double[] weights = prior.stream().mapToDouble(Double::doubleValue).toArray();
    double[] sums = examples.stream().mapToDouble(each -> sum(prior, each.terms)).toArray();
    double moved = 1;
    for (int sweep = 0; sweep < MOST_SWEEPS && moved > CLOSE_ENOUGH; sweep++) {
      moved = 0;
      for (int term = 0; term < weights.length; term++) {
        double slope = pull * (prior.get(term) - weights[term]);
        double bend = pull;
        for (int i = 0; i < sums.length; i++) {
          double p = curve(sums[i]);
          double x = examples.get(i).terms[term];
          slope += (examples.get(i).outcome - p) * x;
          bend += p * (1 - p) * x * x;
        }
        double step = Math.max(-0.5, Math.min(0.5, slope / bend));
        weights[term] += step;
        moved = Math.max(moved, Math.abs(step));
        for (int i = 0; i < sums.length; i++) {
          sums[i] += step * examples.get(i).terms[term];
        }
      }
    }
    return Arrays.stream(weights).mapToObj(weight -> Math.round(weight * 100) / 100.0).toList();
  }

  private static double sum(List<Double> weights, double[] terms) {
    double sum = 0;
    for (int i = 0; i < terms.length; i++) {
      sum += weights.get(i) * terms[i];
    }
    return sum;
  }

  private static double curve(double sum) {
    return 1 / (1 + StrictMath.exp(-sum));
  }
}
