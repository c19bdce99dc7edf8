package dev.postgame.season.rating;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How well ratings foretold the matches that one of two teams won, each from the matches before it.
 *
 * @param accuracy how often the favourite won; a match without one counts as half
 * @param brier the mean square of the chance that was given to the loser
 * @param logLoss the mean of minus the natural logarithm of the chance that was given to the winner
 */
public record PredictionScore(int matches, double accuracy, double brier, double logLoss) {
  static PredictionScore of(List<Double> winnersChances) {
    return new PredictionScore(
        winnersChances.size(),
        mean(winnersChances, chance -> (Math.signum(chance - 0.5) + 1) / 2),
        mean(winnersChances, chance -> (1 - chance) * (1 - chance)),
        mean(winnersChances, chance -> -Math.log(chance)));
  }

  /** Returns what a coin would score on the same matches. */
  public PredictionScore ofACoin() {
    return of(Collections.nCopies(matches, 0.5));
  }

  private static double mean(List<Double> chances, ToDoubleFunction<Double> figure) {
    return chances.stream().mapToDouble(figure).average().orElseThrow();
  }
}
