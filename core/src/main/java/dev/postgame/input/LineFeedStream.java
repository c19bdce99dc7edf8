package dev.postgame.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Turns each CR, or CR LF, into LF. */
final class LineFeedStream extends ConvertedStream {
  private final InputStream in;
  private final byte[] bytes = new byte[8192];
  private boolean afterReturn;

  LineFeedStream(InputStream in) {
    this.in = in;
  }

  @Override
  @Nullable ByteBuffer convert() throws IOException {
    int count = in.read(bytes);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      byte value = bytes[i];
      if (value != '\n' || !afterReturn) {
        bytes[kept++] = value == '\r' ? (byte) '\n' : value;
      }
      afterReturn = value == '\r';
    }
    return count < 0 ? null : ByteBuffer.wrap(bytes, 0, kept);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
