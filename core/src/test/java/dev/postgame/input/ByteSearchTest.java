package dev.postgame.input;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ByteSearchTest {
  @Test
  void theFirstMarkIsWhereTheTrailingZerosEnd() {
    for (int marked = 0; marked < 256; marked++) {
      long marks = 0;
      for (int place = 0; place < Long.BYTES; place++) {
        marks |= (long) ((marked >> place) & 1) << (Byte.SIZE * place + 7);
      }
      assertThat(ByteSearch.firstMarked(marks))
          .isEqualTo(Long.numberOfTrailingZeros(marks) / Byte.SIZE);
    }
  }
}
