package dev.postgame.engine;

import java.nio.ByteBuffer;

/**
 * Numbers in as few bytes as they need: seven bits a byte, lowest first, with the high bit set if
 * more follow.
 */
public final class VarInts {
  private static final int ROOM = 32;

  private VarInts() {}

  /**
   * Writes a number, and returns the buffer or a larger copy of it, which has room for a double
   * more.
   */
  public static ByteBuffer put(ByteBuffer buffer, long value) {
    ByteBuffer out =
        buffer.remaining() < ROOM
            ? ByteBuffer.allocate(2 * buffer.capacity() + ROOM).put(buffer.flip())
            : buffer;
    long rest = value;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      out.put((byte) (rest | 0x80));
    }
    return out.put((byte) rest);
  }

  public static long get(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte part = in.get();
      value |= (part & 0x7fL) << shift;
      if (part >= 0) {
        return value;
      }
    }
  }
}
