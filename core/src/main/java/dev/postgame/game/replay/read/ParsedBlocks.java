package dev.postgame.game.replay.read;

import dev.postgame.engine.EventKinds;
import dev.postgame.engine.Workers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's blocks in order, with a view of what comes next. */
public final class ParsedBlocks {
  /**
   * How many records are searched for the next events' times, so that a run of bad lines is not
   * held in memory.
   */
  private static final int RECORDS_AHEAD = 64;

  private final ParallelParser parsers;
  private final List<RecordBlock> parsed = new ArrayList<>();
  private long lines;

  public ParsedBlocks(BlockSource source, Workers workers) {
    this.parsers = new ParallelParser(source, workers);
  }

  /**
   * Returns the next block that has records, or null at the end. The one before it must no longer
   * be used.
   */
  public @Nullable RecordBlock next() {
    if (!parsed.isEmpty()) {
      parsers.giveBack(parsed.remove(0));
    }
    return blockAhead(0);
  }

  /**
   * Fills in the times of the events that follow a record of the current block in its match, and
   * returns how many there are.
   */
  public int timesAfter(int record, long[] times) {
    int count = 0;
    int ahead = 0;
    int at = record;
    RecordBlock block = parsed.get(0);
    for (int seen = 0;
        seen < RECORDS_AHEAD
            && count < times.length
            && block.records.kind(at) != EventKinds.MATCH_END;
        seen++) {
      if (++at == block.records.size()) {
        block = blockAhead(++ahead);
        at = 0;
      }
      if (block == null || block.records.kind(at) == RecordBuilder.HEADER) {
        return count;
      }
      if (block.records.kind(at) >= 0) {
        times[count++] = block.records.time(at);
      }
    }
    return count;
  }

  private @Nullable RecordBlock blockAhead(int ahead) {
    while (parsed.size() <= ahead) {
      RecordBlock block = parsers.take();
      if (block == null) {
        return null;
      }
      block.linesBefore = lines;
      lines += block.lineCount;
      if (block.records.size() > 0) {
        parsed.add(block);
      } else {
        parsers.giveBack(block);
      }
    }
    return parsed.get(ahead);
  }
}
