package dev.postgame.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A reader's characters as UTF-8. */
final class Utf8Stream extends ConvertedStream {
  private final Reader reader;
  private final char[] chars = new char[8192];

  Utf8Stream(Reader reader) {
    this.reader = reader;
  }

  @Override
  @Nullable ByteBuffer convert() throws IOException {
    int count = reader.read(chars, 0, chars.length - 1);
    if (count < 0) {
      return null;
    }
    if (count > 0 && Character.isHighSurrogate(chars[count - 1])) {
      count += Math.max(0, reader.read(chars, count, 1));
    }
    return ByteBuffer.wrap(new String(chars, 0, count).getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
