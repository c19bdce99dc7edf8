package dev.postgame.table;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import org.jspecify.annotations.Nullable;

/** The first 60 bits of the SHA-256 of some values, as text. */
public final class ShortHash {
  /**
   * Twelve characters of five bits: DuckDB keeps a string that short inline, which matters on every
   * event.
   */
  private static final int CHARACTERS = 12;

  private final MessageDigest sha;
  private final ByteBuffer buffer = ByteBuffer.allocate(8192);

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

  public String text() {
    sha.update(buffer.flip());
    String digits = Long.toString(ByteBuffer.wrap(sha.digest()).getLong() >>> 4, 32);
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
