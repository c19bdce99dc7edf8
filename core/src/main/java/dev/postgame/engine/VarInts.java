package dev.postgame.engine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Numbers in as few bytes as they need, seven bits a byte. The first byte's trailing zeros tell how
 * many more there are, so a number is written and read as one word, with no loop.
 */
public final class VarInts {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int BITS_PER_BYTE = 7;

  /** A number that eight bytes cannot hold so is a zero byte, and then a whole word. */
  private static final int LONGEST = 1 + Long.BYTES;

  private byte[] bytes;
  private int at;

  /** Starts to write. */
  public VarInts() {
    this(new byte[0]);
  }

  /** Starts to read what {@link #take} gave. */
  public VarInts(byte[] taken) {
    this.bytes = taken;
  }

  public void put(long value) {
    if (at + LONGEST > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (at + LONGEST));
    }
    int more = (Long.SIZE - 1 - Long.numberOfLeadingZeros(value | 1)) / BITS_PER_BYTE;
    if (more < Long.BYTES) {
      WORDS.set(bytes, at, (2 * value + 1) << more);
      at += 1 + more;
    } else {
      bytes[at] = 0;
      WORDS.set(bytes, at + 1, value);
      at += LONGEST;
    }
  }

  /** Returns what was written since the last call, with room for a word to be read at its end. */
  public byte[] take() {
    byte[] taken = Arrays.copyOf(bytes, at + Long.BYTES);
    at = 0;
    return taken;
  }

  public boolean hasNext() {
    return at + Long.BYTES < bytes.length;
  }

  public long next() {
    long word = (long) WORDS.get(bytes, at);
    int length = 1 + Long.numberOfTrailingZeros(word);
    if (length > Long.BYTES) {
      at += LONGEST;
      return (long) WORDS.get(bytes, at - Long.BYTES);
    }
    at += length;
    return word << (Long.SIZE - Byte.SIZE * length) >>> (Long.SIZE - BITS_PER_BYTE * length);
  }
}
