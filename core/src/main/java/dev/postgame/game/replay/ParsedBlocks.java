package dev.postgame.game.replay;

import dev.postgame.engine.Kinds;
import dev.postgame.engine.Workers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** Parses blocks side by side, and hands them out in order with a view of what comes next. */
final class ParsedBlocks {
  /**
   * How many records are searched for the next events' times, so that a run of bad lines is not
   * held in memory.
   */
  private static final int RECORDS_AHEAD = 64;

  /** Enough that the other threads do not run dry while this one parses a block itself. */
  private static final int BLOCKS_AHEAD = 12;

  /**
   * A block of tiny bad lines makes many more records than one of events, and few such are held at
   * once.
   */
  private static final int USUAL_RECORDS = 8192;

  private final BlockSource source;
  private final Workers workers;
  private final Deque<FutureTask<Block>> parsing = new ArrayDeque<>();
  private final List<Block> parsed = new ArrayList<>();
  private final Deque<Block> spare = new ArrayDeque<>();
  private boolean exhausted;
  private long lines;
  private int window = 1;

  ParsedBlocks(BlockSource source, Workers workers) {
    this.source = source;
    this.workers = workers;
  }

  /**
   * Returns the next block that has records, or null at the end. The one before it must no longer
   * be used.
   */
  @Nullable Block next() {
    if (!parsed.isEmpty()) {
      spare.push(parsed.remove(0));
    }
    return blockAhead(0);
  }

  /**
   * Fills in the times of the events that follow a record of the current block in its match, and
   * returns how many there are.
   */
  int timesAfter(int record, long[] times) {
    int count = 0;
    int ahead = 0;
    int at = record;
    Block block = parsed.get(0);
    for (int seen = 0;
        seen < RECORDS_AHEAD && count < times.length && block.records.kind(at) != Kinds.MATCH_END;
        seen++) {
      if (++at == block.records.size()) {
        block = blockAhead(++ahead);
        at = 0;
      }
      if (block == null || block.records.kind(at) == Records.HEADER) {
        return count;
      }
      if (block.records.kind(at) >= 0) {
        times[count++] = block.records.time(at);
      }
    }
    return count;
  }

  private @Nullable Block blockAhead(int ahead) {
    while (parsed.size() <= ahead) {
      readAhead();
      FutureTask<Block> first = parsing.poll();
      if (first == null) {
        return null;
      }
      first.run();
      for (Iterator<FutureTask<Block>> others = parsing.iterator();
          !first.isDone() && others.hasNext(); ) {
        // Another thread has the first block, so this one takes a later block rather than wait.
        others.next().run();
      }
      Block block = Workers.result(first);
      block.linesBefore = lines;
      lines += block.lineCount();
      window =
          workers.count() > 1 && block.records.size() <= USUAL_RECORDS
              ? Math.min(BLOCKS_AHEAD, window * 2)
              : 1;
      (block.records.size() > 0 ? parsed : spare).add(block);
    }
    return parsed.get(ahead);
  }

  private void readAhead() {
    while (!exhausted && parsing.size() < window) {
      Block block = spare.isEmpty() ? new Block() : spare.pop();
      exhausted = !source.fill(block);
      if (!exhausted) {
        parsing.add(workers.offer(block::parse));
      }
    }
  }
}
