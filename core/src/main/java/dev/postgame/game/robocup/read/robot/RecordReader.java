package dev.postgame.game.robocup.read.robot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Walks a robot log's records: a frame number, a name, a length and a payload each. A payload that
 * nobody asks for is skipped unread. After damage, it goes on at the next frame.
 */
final class RecordReader implements Closeable {
  static final String FRAME_INFO = "FrameInfo";
  private static final int LONGEST_NAME = 80;
  private static final int LARGEST_PAYLOAD_READ = 16 << 20;
  private static final int LARGEST_PAYLOAD = 256 << 20;
  private static final byte[] LANDMARK = (FRAME_INFO + "\0").getBytes(UTF_8);

  private final InputStream in;
  private final byte[] buffer = new byte[1 << 16];
  private final ByteBuffer numbers = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
  private final LongConsumer onDamage;
  private int at;
  private int filled;
  private long bufferOffset;
  private long offset;
  private long frame;
  private String name = "";
  private int unread;

  /** The listener is told the offset of each stretch of bytes that is no record. */
  RecordReader(InputStream in, LongConsumer onDamage) {
    this.in = in;
    this.onDamage = onDamage;
  }

  /**
   * Moves to the next record, and returns whether there is one. Throws {@link EOFException} if one
   * is cut off.
   */
  boolean next() throws IOException {
    skipPayload();
    while (available(1)) {
      offset = bufferOffset + at;
      if (readHeader()) {
        return true;
      }
      onDamage.accept(offset);
      findLandmark();
    }
    return false;
  }

  /** Returns where the record begins in the file. */
  long offset() {
    return offset;
  }

  long frame() {
    return frame;
  }

  String name() {
    return name;
  }

  /** Reads the payload; one that is too large for what we read from it comes back empty. */
  byte[] payload() throws IOException {
    if (unread > LARGEST_PAYLOAD_READ) {
      onDamage.accept(offset);
      return new byte[0];
    }
    byte[] payload = new byte[unread];
    while (unread > 0) {
      require(1);
      int count = Math.min(unread, filled - at);
      System.arraycopy(buffer, at, payload, payload.length - unread, count);
      at += count;
      unread -= count;
    }
    return payload;
  }

  private boolean readHeader() throws IOException {
    int end = Integer.BYTES;
    require(end + 1);
    while (buffer[at + end] != 0) {
      if (buffer[at + end] <= ' ' || end > LONGEST_NAME) {
        return false;
      }
      require(++end + 1);
    }
    if (end == Integer.BYTES) {
      return false;
    }
    require(end + 1 + Integer.BYTES);
    int length = numbers.getInt(at + end + 1);
    if (length < 0 || length > LARGEST_PAYLOAD) {
      return false;
    }
    frame = Integer.toUnsignedLong(numbers.getInt(at));
    name = new String(buffer, at + Integer.BYTES, end - Integer.BYTES, StandardCharsets.ISO_8859_1);
    unread = length;
    at += end + 1 + Integer.BYTES;
    return true;
  }

  private void findLandmark() throws IOException {
    int size = Integer.BYTES + LANDMARK.length;
    for (at++; available(size); at++) {
      if (Arrays.equals(buffer, at + Integer.BYTES, at + size, LANDMARK, 0, LANDMARK.length)) {
        return;
      }
    }
    at = filled;
  }

  private void skipPayload() throws IOException {
    int buffered = Math.min(unread, filled - at);
    at += buffered;
    if (unread > buffered) {
      // The last byte is read, because a skip may run past the end of a file without a word.
      in.skipNBytes(unread - buffered - 1);
      bufferOffset += unread - buffered - 1;
      require(1);
      at++;
    }
    unread = 0;
  }

  private void require(int count) throws IOException {
    if (!available(count)) {
      throw new EOFException();
    }
  }

  private boolean available(int count) throws IOException {
    while (filled - at < count) {
      System.arraycopy(buffer, at, buffer, 0, filled - at);
      bufferOffset += at;
      filled -= at;
      at = 0;
      int read = in.read(buffer, filled, buffer.length - filled);
      if (read < 0) {
        return false;
      }
      filled += read;
    }
    return true;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
