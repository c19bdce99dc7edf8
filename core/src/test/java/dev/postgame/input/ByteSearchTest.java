package dev.postgame.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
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

  @Test
  void aTextIsFoundUnlessAnyOneOfItsBytesDiffers() {
    Random random = new Random(1);
    for (int length = 0; length < 30; length++) {
      byte[] bytes = new byte[3 + length];
      random.nextBytes(bytes);
      byte[] text = Arrays.copyOfRange(bytes, 3, bytes.length);
      assertThat(ByteSearch.isAt(text, bytes, 3)).isTrue();
      for (int changed = 0; changed < length; changed++) {
        byte[] other = text.clone();
        other[changed]++;
        assertThat(ByteSearch.isAt(other, bytes, 3)).as("%d of %d", changed, length).isFalse();
      }
    }
  }
}
