package dev.postgame.game.eve.read;

import dev.postgame.engine.VarInts;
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

  private ByteBuffer bytes = ByteBuffer.allocate(0);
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
    bytes = ByteBuffer.wrap(Arrays.copyOf(bytes.array(), bytes.position()));
  }

  public int seconds() {
    return seconds;
  }

  public void forEach(Visitor visitor) {
    ByteBuffer in = bytes.duplicate();
    long at = 0;
    long line = 0;
    while (in.hasRemaining()) {
      at += VarInts.get(in);
      long first = line + VarInts.get(in);
      line = first + VarInts.get(in);
      visitor.visit(at, first, line);
    }
  }

  private void store() {
    if (seconds > 0) {

      bytes = VarInts.put(bytes, second - storedSecond);
      bytes = VarInts.put(bytes, firstLine - storedLine);
      bytes = VarInts.put(bytes, lastLine - firstLine);
      storedSecond = second;
      storedLine = lastLine;
    }
  }
}
