package dev.postgame.season.rating;

import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The method of Mark Glickman's "Example of the Glicko-2 system", whose steps are named here. */
final class Glicko2 {
  /** A game: the score is 1 for a win, 0.5 for a draw and 0 for a loss. */
  record Encounter(Rating opponent, double score) {}

  /** Points of rating in one unit of log-odds. */
  private static final double SCALE = 173.7178;

  /** How fast volatility may change. */
  private static final double TAU = 0.5;

  private static final double TOLERANCE = 1e-6;

  private Glicko2() {}

  /** Returns the rating after one period with at least one game. */
  static Rating after(Rating before, List<Encounter> games) {
    double information = 0;
    double surprise = 0;
    for (Encounter game : games) {
      double weight = weight(game.opponent.deviation());
      double expected = logistic(weight * (before.value() - game.opponent.value()));
      information += weight * weight * expected * (1 - expected);
      surprise += weight * (game.score - expected);
    }
    double variance = square(before.deviation() / SCALE);
    double volatility =
        volatility(before.volatility(), variance, 1 / information, surprise / information);
    double newVariance = 1 / (1 / (variance + square(volatility)) + information);
    return new Rating(
        before.value() + SCALE * newVariance * surprise,
        SCALE * Math.sqrt(newVariance),
        volatility);
  }

  /**
   * Returns the score that one is expected to make against the other, allowing for both deviations.
   */
  static double expectedScore(Rating own, Rating other) {
    double deviation = Math.sqrt(square(own.deviation()) + square(other.deviation()));
    return logistic(weight(deviation) * (own.value() - other.value()));
  }

  /** Step 5: finds the root by the Illinois algorithm. The paper's names are kept. */
  private static double volatility(double sigma, double phiSquared, double v, double delta) {
    double start = Math.log(square(sigma));
    double excess = square(delta) - phiSquared - v;
    DoubleUnaryOperator f =
        x -> {
          double power = Math.exp(x);
          return power * (excess - power) / (2 * square(phiSquared + v + power))
              - (x - start) / square(TAU);
        };
    double a = start;
    double b = excess > 0 ? Math.log(excess) : start - TAU;
    while (excess <= 0 && f.applyAsDouble(b) < 0) {
      b -= TAU;
    }
    double fa = f.applyAsDouble(a);
    double fb = f.applyAsDouble(b);
    while (Math.abs(b - a) > TOLERANCE) {
      double c = a + (a - b) * fa / (fb - fa);
      double fc = f.applyAsDouble(c);
      if (fc * fb <= 0) {
        a = b;
        fa = fb;
      } else {
        fa /= 2;
      }
      b = c;
      fb = fc;
    }
    return Math.exp(a / 2);
  }

  /** The paper's g: an uncertain opponent tells less. */
  private static double weight(double deviation) {
    return 1 / Math.sqrt(1 + 3 * square(deviation / SCALE / Math.PI));
  }

  private static double logistic(double points) {
    return 1 / (1 + Math.exp(-points / SCALE));
  }

  private static double square(double x) {
    return x * x;
  }
}
