package dev.postgame.game.replay.read;

import dev.postgame.engine.EventBatch;
import java.util.BitSet;
import java.util.List;

/** The records of a stretch of lines. Blocks are parsed side by side, and used again. */
public final class RecordBlock {
  public final EventBatch records = new EventBatch();

  /** The strings for which the records' players and teams stand. */
  public List<String> symbols = List.of();

  /** See {@link BlockText#originalNumbers}. */
  long[] originalLines = {};

  /** The records that were read ahead of their turn. */
  final BitSet taken = new BitSet();

  /** The records whose time was not a whole number. */
  final BitSet fractions = new BitSet();

  int lineCount;

  /** How many lines of the file come before the block's; the records count from there. */
  long linesBefore;

  public boolean isTaken(int record) {
    return taken.get(record);
  }

  public boolean hasFraction(int record) {
    return fractions.get(record);
  }

  /** Returns the type of an own event as it was written. Its symbol lies in the file column. */
  public String ownType(int record) {
    return symbols.get(records.file(record));
  }

  void clear() {
    records.clear();
    taken.clear();
    fractions.clear();
  }

  /** Returns the file's line of a record. */
  public long line(int record) {
    long within = records.line(record);
    return originalLines.length == 0 ? linesBefore + within : originalLines[(int) within - 1];
  }
}
