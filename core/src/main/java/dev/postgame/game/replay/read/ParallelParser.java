package dev.postgame.game.replay.read;

import dev.postgame.engine.JobThreads;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Parses a file's blocks side by side. Each thread reads the block that it parses, and the one that
 * takes the results helps while it waits.
 */
final class ParallelParser {
  /** Enough that the other threads do not run dry while the taker parses a block itself. */
  private static final int BLOCKS_AHEAD = 12;

  /** Tiny bad lines make many more records than events do, and few such blocks are held at once. */
  private static final int USUAL_RECORDS = 8192;

  private final BlockSource source;
  private final JobThreads workers;
  private final int blocksAlone;
  private final BlockParser own = new BlockParser();

  /** In the order of the file. */
  private final Queue<FutureTask<RecordBlock>> begun = new ConcurrentLinkedQueue<>();

  private final Queue<RecordBlock> spare = new ConcurrentLinkedQueue<>();
  private final Queue<BlockParser> idle = new ConcurrentLinkedQueue<>();
  private volatile int window = 1;
  private volatile boolean exhausted;
  private long taken;

  ParallelParser(BlockSource source, JobThreads workers, int blocksAlone) {
    this.source = source;
    this.workers = workers;
    this.blocksAlone = blocksAlone;
  }

  /** Returns the file's next block, or null at its end. */
  @Nullable RecordBlock take() {
    while (!isNextDone() && parseAnother(own)) {}
    FutureTask<RecordBlock> next = begun.poll();
    if (next == null) {
      return null;
    }
    RecordBlock block = JobThreads.result(next);
    if (++taken == blocksAlone) {
      for (int helper = 1; helper < Math.min(BLOCKS_AHEAD, workers.count()); helper++) {
        idle.add(new BlockParser());
      }
    }
    if (!exhausted && begun.size() < window / 2) {
      callHelper();
    }
    return block;
  }

  void giveBack(RecordBlock block) {
    spare.add(block);
  }

  private boolean isNextDone() {
    FutureTask<RecordBlock> next = begun.peek();
    return next != null && next.isDone();
  }

  private void callHelper() {
    BlockParser parser = idle.poll();
    if (parser != null) {
      workers.execute(
          () -> {
            while (parseAnother(parser)) {}
            idle.add(parser);
          });
    }
  }

  private boolean parseAnother(BlockParser parser) {
    FutureTask<RecordBlock> task = begin(parser);
    if (task != null) {
      task.run();
    }
    return task != null;
  }

  /** Reads a block and takes its place in the order, unless there is no room or no more. */
  private synchronized @Nullable FutureTask<RecordBlock> begin(BlockParser parser) {
    if (exhausted || begun.size() >= window) {
      return null;
    }
    FutureTask<RecordBlock> task;
    try {
      exhausted = !source.fill(parser.lines);
      task = exhausted ? null : new FutureTask<>(() -> parse(parser));
    } catch (RuntimeException | Error e) {
      // It must reach the taker, in its turn, whichever thread met it.
      exhausted = true;
      task =
          new FutureTask<>(
              () -> {
                throw e;
              });
    }
    if (task != null) {
      begun.add(task);
    }
    return task;
  }

  private RecordBlock parse(BlockParser parser) {
    RecordBlock block = Objects.requireNonNullElseGet(spare.poll(), RecordBlock::new);
    parser.parseInto(block);
    window = block.records.size() <= USUAL_RECORDS ? Math.min(BLOCKS_AHEAD, window + 1) : 1;
    return block;
  }
}
