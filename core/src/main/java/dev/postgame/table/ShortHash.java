package dev.postgame.table;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The first 60 bits of the SHA-256 of some values, as text. */
public final class ShortHash {
  /**
   * Twelve characters of five bits: DuckDB keeps a string that short inline, which matters on every
   * event.
   */
  private static final int CHARACTERS = 12;

  private final MessageDigest sha;
  private final byte[] buffer = new byte[512];
  private int filled;

  public ShortHash() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  public ShortHash add(long value) {
    put(value, Long.BYTES);
    return this;
  }

  public ShortHash add(@Nullable Double value) {
    return add(Double.doubleToLongBits(value == null ? Double.NaN : value));
  }

  public ShortHash add(@Nullable String text) {
    put(text == null ? -1 : text.length(), Integer.BYTES);
    for (int i = 0; text != null && i < text.length(); i++) {
      put(text.charAt(i), Character.BYTES);
    }
    return this;
  }

  public ShortHash add(byte[] bytes) {
    add(bytes.length);
    flush();
    sha.update(bytes);
    return this;
  }

  /** Adds a value as it would be written in JSON, where a number has no type. */
  public ShortHash addPlain(@Nullable Object value) {
    if (value instanceof Number number) {
      put(0, 1);
      add(number.doubleValue());
    } else if (value instanceof Collection<?> items) {
      put(1, 1);
      add(items.size());
      items.forEach(this::addPlain);
    } else if (value instanceof Map<?, ?> fields) {
      put(2, 1);
      add(fields.size());
      fields.forEach((key, field) -> addPlain(key).addPlain(field));
    } else if (value instanceof int[] numbers) {
      add(numbers.length);
      for (int number : numbers) {
        put(number, Integer.BYTES);
      }
    } else if (value instanceof float[] numbers) {
      add(numbers.length);
      for (float number : numbers) {
        put(Float.floatToRawIntBits(number), Float.BYTES);
      }
    } else {
      put(3, 1);
      add(Objects.toString(value, null));
    }
    return this;
  }

  /** Returns the hash as 64 bits. */
  public long number() {
    flush();
    return ByteBuffer.wrap(sha.digest()).getLong();
  }

  public String text() {
    String digits = Long.toString(number() >>> 4, 32);
    return "0".repeat(CHARACTERS - digits.length()) + digits;
  }

  /** Adds so many of a value's low bytes, the highest first. */
  private void put(long value, int bytes) {
    if (filled + bytes > buffer.length) {
      flush();
    }
    for (int shift = (bytes - 1) * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
      buffer[filled++] = (byte) (value >> shift);
    }
  }

  private void flush() {
    sha.update(buffer, 0, filled);
    filled = 0;
  }
}
