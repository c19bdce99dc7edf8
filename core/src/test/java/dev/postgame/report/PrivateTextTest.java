package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PrivateTextTest {
  /** None makes a private word with another, so only an address counts. */
  private static final String[] PIECES = ". .1 .25 : :a :F0 :12345 / :/ @ x - 7".split(" ");

  @Test
  void theQuickTestMissesNothingThatThePatternFinds() {
    Random random = new Random(1);
    int addresses = 0;
    for (int i = 0; i < 50_000; i++) {
      String line =
          Stream.generate(() -> PIECES[random.nextInt(PIECES.length)])
              .limit(random.nextInt(12))
              .collect(Collectors.joining());
      boolean found = PrivateText.ADDRESS.matcher(line).find();
      addresses += found ? 1 : 0;

      assertThat(PrivateText.mayBeIn(line)).as(line).isEqualTo(found);
    }
    assertThat(addresses).isBetween(1000, 49_000);
  }
}
