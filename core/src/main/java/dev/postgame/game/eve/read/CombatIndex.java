package dev.postgame.game.eve.read;

import dev.postgame.engine.VarInts;

/**
 * The seconds in which one log has combat, in the file's order, and their lines. Each is kept as
 * its distance from the one before, in about three bytes, so that years of logs fit in memory.
 */
public final class CombatIndex {
  public interface Visitor {
    void visit(long second, long firstLine, long lastLine);
  }

  private VarInts written = new VarInts();
  private byte[] bytes = {};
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
    bytes = written.take();
    // Its spare room is let go.
    written = new VarInts();
  }

  public int seconds() {
    return seconds;
  }

  public void forEach(Visitor visitor) {
    VarInts in = new VarInts(bytes);
    long at = 0;
    long line = 0;
    while (in.hasNext()) {
      at += in.next();
      long first = line + in.next();
      line = first + in.next();
      visitor.visit(at, first, line);
    }
  }

  private void store() {
    if (seconds > 0) {

      written.put(second - storedSecond);
      written.put(firstLine - storedLine);
      written.put(lastLine - firstLine);
      storedSecond = second;
      storedLine = lastLine;
    }
  }
}
