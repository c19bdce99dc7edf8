package dev.postgame.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class VarIntsTest {
  @Test
  void numbersAroundEveryPowerOfTwoComeBack() {
    List<Long> numbers =
        LongStream.range(0, Long.SIZE)
            .map(bit -> 1L << bit)
            .flatMap(power -> LongStream.of(power - 1, power, power + 1, -power))
            .boxed()
            .toList();
    VarInts out = new VarInts();
    numbers.forEach(out::put);
    List<Long> read = new ArrayList<>();
    for (VarInts in = new VarInts(out.take()); in.hasNext(); ) {
      read.add(in.next());
    }
    assertThat(read).isEqualTo(numbers);
  }
}
