package dev.postgame.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Tells a listener how many bytes each read or skip passed. */
final class CountedStream extends FilterInputStream {
  private final LongConsumer listener;

  CountedStream(InputStream in, LongConsumer listener) {
    super(in);
    this.listener = listener;
  }

  @Override
  public int read() throws IOException {
    int value = in.read();
    listener.accept(value < 0 ? 0 : 1);
    return value;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    int count = in.read(bytes, offset, length);
    listener.accept(Math.max(count, 0));
    return count;
  }

  @Override
  public long skip(long length) throws IOException {
    long count = in.skip(length);
    listener.accept(count);
    return count;
  }
}
