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
  private final ByteBuffer buffer = ByteBuffer.allocate(512);

  public ShortHash() {
    try {
      sha = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  public ShortHash add(long value) {
    room(Long.BYTES).putLong(value);
    return this;
  }

  public ShortHash add(@Nullable Double value) {
    return add(Double.doubleToLongBits(value == null ? Double.NaN : value));
  }

  public ShortHash add(@Nullable String text) {
    room(Integer.BYTES).putInt(text == null ? -1 : text.length());
    for (int i = 0; text != null && i < text.length(); i++) {
      room(Character.BYTES).putChar(text.charAt(i));
    }
    return this;
  }

  public ShortHash add(byte[] bytes) {
    add(bytes.length);
    sha.update(buffer.flip());
    buffer.clear();
    sha.update(bytes);
    return this;
  }

  /** Adds a value as it would be written in JSON, where a number has no type. */
  public ShortHash addPlain(@Nullable Object value) {
    if (value instanceof Number number) {
      room(1).put((byte) 0);
      add(number.doubleValue());
    } else if (value instanceof Collection<?> items) {
      room(1).put((byte) 1);
      add(items.size());
      items.forEach(this::addPlain);
    } else if (value instanceof Map<?, ?> fields) {
      room(1).put((byte) 2);
      add(fields.size());
      fields.forEach((key, field) -> addPlain(key).addPlain(field));
    } else if (value instanceof int[] numbers) {
      add(numbers.length);
      for (int number : numbers) {
        room(Integer.BYTES).putInt(number);
      }
    } else if (value instanceof float[] numbers) {
      add(numbers.length);
      for (float number : numbers) {
        room(Float.BYTES).putFloat(number);
      }
    } else {
      room(1).put((byte) 3);
      add(Objects.toString(value, null));
    }
    return this;
  }

  /** Returns the hash as 64 bits. */
  public long number() {
    sha.update(buffer.flip());
    return ByteBuffer.wrap(sha.digest()).getLong();
  }

  public String text() {
    String digits = Long.toString(number() >>> 4, 32);
    return "0".repeat(CHARACTERS - digits.length()) + digits;
  }

  private ByteBuffer room(int bytes) {
    if (buffer.remaining() < bytes) {
      sha.update(buffer.flip());
      buffer.clear();
    }
    return buffer;
  }
}
