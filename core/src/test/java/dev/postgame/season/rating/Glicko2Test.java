package dev.postgame.season.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class Glicko2Test {
  private static Glicko2.Encounter against(double value, double deviation, double score) {
    return new Glicko2.Encounter(new Rating(value, deviation, 0.06), score);
  }

  /** The paper rounds its steps, which moves the rating by 0.01. */
  @Test
  void givesThePapersWorkedExample() {
    Rating after =
        Glicko2.after(
            new Rating(1500, 200, 0.06),
            List.of(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0)));
    assertThat(after.value()).isCloseTo(1464.06, within(0.011));
    assertThat(after.deviation()).isCloseTo(151.52, within(0.005));
    assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001)).isLessThan(0.06);
  }

  /** The example is from Glickman's "The Glicko system". */
  @Test
  void expectsWhatThePaperExpects() {
    assertThat(Glicko2.expectedScore(new Rating(1400, 80, 0.06), new Rating(1500, 150, 0.06)))
        .isCloseTo(0.376, within(0.0005));
  }

  @Test
  void aGreatUpsetRaisesVolatility() {
    Rating after = Glicko2.after(new Rating(1000, 50, 0.06), List.of(against(2000, 50, 1)));
    assertThat(after.volatility()).isGreaterThan(0.06);
    assertThat(after.value()).isBetween(1005.0, 1030.0);
  }
}
