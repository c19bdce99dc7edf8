package dev.postgame.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumberTextTest {
  @Test
  void aFractionIsWrittenAsTheFullSearchWouldWriteIt() {
    Random random = new Random(1);
    for (int i = 0; i < 50_000; i++) {
      double digits = random.nextLong(-9, (long) Math.pow(10, 1 + random.nextInt(11)));
      double value = digits / Math.pow(10, 1 + random.nextInt(5));
      if (value != Math.rint(value)) {
        assertThat(NumberText.exact(value)).isEqualTo(NumberOutput.toString(value, true));
      }
    }
  }
}
