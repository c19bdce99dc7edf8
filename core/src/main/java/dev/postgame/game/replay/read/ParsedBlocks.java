package dev.postgame.game.replay.read;

import dev.postgame.engine.JobThreads;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file's blocks in order, with a view of what comes next. */
public final class ParsedBlocks {
  private final ParallelParser parsers;
  private final List<RecordBlock> parsed = new ArrayList<>();
  private long lines;

  /** Other threads help once the caller has parsed {@code blocksAlone}. */
  public ParsedBlocks(BlockSource source, JobThreads workers, int blocksAlone) {
    this.parsers = new ParallelParser(source, workers, blocksAlone);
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

  /** Returns the events among so many records after one of the current block. */
  public Lookahead after(int record, int most) {
    return new Lookahead(this, parsed.get(0), record, most);
  }

  @Nullable RecordBlock blockAhead(int ahead) {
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
