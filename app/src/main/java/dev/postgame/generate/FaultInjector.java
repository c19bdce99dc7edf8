package dev.postgame.generate;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Damages lines as real logs get damaged. It has its own dice, so the match beneath stays the same.
 */
final class FaultInjector {
  private static final List<UnaryOperator<String>> KINDS =
      List.of(
          line -> "",
          line -> line.substring(0, line.length() / 2) + "\n",
          line -> line.replaceFirst("\"player\":\"\\w+\"", "\"player\":\"stranger\""),
          line -> line.replaceFirst("\"x\":", "\"x\":-"),
          line -> line.replaceFirst("\"t\":(\\d*)\\d", "\"t\":$1").replace(":,", ":0,"),
          line -> line.replaceFirst("\"t\":", "\"t\":9"),
          line -> line.replaceFirst("\"type\":\"", "\"type\":\"mis"));

  private final double rate;
  private final Random random;

  FaultInjector(double rate, long seed) {
    this.rate = rate;
    this.random = new Random(~seed);
  }

  /** May damage the last line of the text, which begins at {@code lineStart}. */
  void strike(StringBuilder text, int lineStart) {
    if (rate > 0 && random.nextDouble() < rate) {
      text.replace(
          lineStart,
          text.length(),
          KINDS.get(random.nextInt(KINDS.size())).apply(text.substring(lineStart)));
    }
  }
}
