package dev.postgame.game.replay.read;

import dev.postgame.engine.EventBatch;
import java.util.List;

/** The records of a stretch of lines. Blocks are parsed side by side, and used again. */
public final class RecordBlock {
  public final EventBatch records = new EventBatch();

  /** The strings for which the records' players and teams stand. */
  public List<String> symbols = List.of();

  /** See {@link BlockText#originalNumbers}. */
  List<Long> originalLines = List.of();

  int lineCount;

  /** How many lines of the file come before the block's; the records count from there. */
  long linesBefore;

  /** Returns the file's line of a record. */
  public long line(int record) {
    long within = records.line(record);
    return originalLines.isEmpty() ? linesBefore + within : originalLines.get((int) within - 1);
  }
}
