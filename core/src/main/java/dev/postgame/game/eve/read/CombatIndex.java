package dev.postgame.game.eve.read;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The seconds in which one log has combat, in the file's order, and their lines. Each is kept as
 * its distance from the one before, in about three bytes, so that years of logs fit in memory.
 */
public final class CombatIndex {
  public interface Visitor {
    void visit(long second, long firstLine, long lastLine);
  }

  private static final int MOST_BYTES_A_SECOND = 30;

  private byte[] bytes = {};
  private int length;
  private int seconds;
  private long second;
  private long firstLine;
  private long lastLine;
  private long storedSecond;
  private long storedLine;

  void add(long at, long line) {
    if (seconds == 0 || at != second) {
      store();
      seconds++;
      second = at;
      firstLine = line;
    }
    lastLine = line;
  }

  /** Call it once, after the last line. */
  public void finish() {
    store();
    bytes = Arrays.copyOf(bytes, length);
  }

  public int seconds() {
    return seconds;
  }

  public void forEach(Visitor visitor) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    long at = 0;
    long line = 0;
    while (in.hasRemaining()) {
      at += read(in);
      long first = line + read(in);
      line = first + read(in);
      visitor.visit(at, first, line);
    }
  }

  private void store() {
    if (seconds > 0) {
      if (length + MOST_BYTES_A_SECOND > bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * length + MOST_BYTES_A_SECOND);
      }
      write(second - storedSecond);
      write(firstLine - storedLine);
      write(lastLine - firstLine);
      storedSecond = second;
      storedLine = lastLine;
    }
  }

  /** Seven bits a byte, lowest first; the high bit says that more follow. */
  private void write(long value) {
    long rest = value;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
  }

  private static long read(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7fL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
