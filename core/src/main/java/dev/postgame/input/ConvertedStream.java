package dev.postgame.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A stream whose subclasses supply the bytes a buffer at a time. */
abstract class ConvertedStream extends InputStream {
  private ByteBuffer pending = ByteBuffer.allocate(0);

  /** Returns the next bytes, which may be none, or null at the end. */
  abstract @Nullable ByteBuffer convert() throws IOException;

  @Override
  public int read() throws IOException {
    return fill() ? pending.get() & 0xff : -1;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (length > 0 && !fill()) {
      return -1;
    }
    int count = Math.min(length, pending.remaining());
    pending.get(bytes, offset, count);
    return count;
  }

  private boolean fill() throws IOException {
    while (!pending.hasRemaining()) {
      ByteBuffer next = convert();
      if (next == null) {
        return false;
      }
      pending = next;
    }
    return true;
  }
}
