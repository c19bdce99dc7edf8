package dev.postgame.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
  @ParameterizedTest
  @CsvSource({
    "1:23, 83000",
    "1:23.450, 83450",
    "1:23.4, 83400",
    "83s, 83000",
    "83450ms, 83450",
    "10m, 600000",
    "1.5h, 5400000",
    "1:02:03, 3723000",
    "0, 0"
  })
  void readsEveryForm(String text, long ms) {
    assertThat(Times.parse(text)).isEqualTo(ms);
    assertThat(Times.parse(Times.exact(ms))).isEqualTo(ms);
  }

  @ParameterizedTest
  @ValueSource(strings = {"83", "1:75", "-5s", "soon", ""})
  void refusesWhatItWouldHaveToGuess(String text) {
    assertThatThrownBy(() -> Times.parse(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("1:23");
  }
}
