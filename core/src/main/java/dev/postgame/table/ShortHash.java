package dev.postgame.table;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hash of some values, which tells what is equal or has changed. It guards no secret, so it need
 * not be SHA-256, which costs a tenth of some runs until Java has optimised it.
 */
public final class ShortHash {
  /**
   * Twelve characters of five bits: DuckDB keeps a string that short inline, which matters on every
   * event.
   */
  private static final int CHARACTERS = 12;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final int CHARS_PER_WORD = Long.SIZE / Character.SIZE;

  private long state;

  /** Every bit of the value bears on every bit of the hash. */
  public ShortHash add(long value) {
    long mixed = state + value + GOLDEN_RATIO;
    mixed = (mixed ^ (mixed >>> 32)) * GOLDEN_RATIO;
    mixed = (mixed ^ (mixed >>> 29)) * GOLDEN_RATIO;
    state = mixed ^ (mixed >>> 32);
    return this;
  }

  public ShortHash add(@Nullable Double value) {
    return add(Double.doubleToLongBits(value == null ? Double.NaN : value));
  }

  public ShortHash add(@Nullable String text) {
    if (text == null) {
      return add(-1);
    }
    int length = text.length();
    add(length);
    long word = 0;
    for (int i = 0; i < length; i++) {
      word = word << Character.SIZE | text.charAt(i);
      if (i % CHARS_PER_WORD == CHARS_PER_WORD - 1) {
        add(word);
      }
    }
    return add(word);
  }

  public ShortHash add(byte[] bytes) {
    add(bytes.length);
    LongBuffer words = ByteBuffer.wrap(bytes).asLongBuffer();
    while (words.hasRemaining()) {
      add(words.get());
    }
    for (int i = words.limit() * Long.BYTES; i < bytes.length; i++) {
      add(bytes[i]);
    }
    return this;
  }

  /** Adds a value as it would be written in JSON, where a number has no type. */
  public ShortHash addPlain(@Nullable Object value) {
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      add(0).add(Double.doubleToRawLongBits(number.doubleValue() + 0.0));
    } else if (value == null || value instanceof Number) {
      add(1);
    } else if (value instanceof String text) {
      add(2).add(text);
    } else if (value instanceof Collection<?> items) {
      add(3).add(items.size());
      for (Object item : items) {
        addPlain(item);
      }
    } else if (value instanceof Map<?, ?> fields) {
      add(4).add(fields.size());
      fields.forEach((key, field) -> add(String.valueOf(key)).addPlain(field));
    } else if (value instanceof int[] numbers) {
      add(5).add(numbers.length);
      for (int number : numbers) {
        add(number);
      }
    } else if (value instanceof float[] numbers) {
      add(6).add(numbers.length);
      for (float number : numbers) {
        add(Float.floatToRawIntBits(number));
      }
    } else {
      add(2).add(value.toString());
    }
    return this;
  }

  /** Returns the hash as 64 bits. */
  public long number() {
    return state;
  }

  public String text() {
    return text(state);
  }

  /** Returns the first 60 bits of a hash as text. */
  public static String text(long hash) {
    String digits = Long.toString(hash >>> 4, 32);
    return "0".repeat(CHARACTERS - digits.length()) + digits;
  }
}
