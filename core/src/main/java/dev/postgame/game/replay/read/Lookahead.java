package dev.postgame.game.replay.read;

import dev.postgame.engine.Roster;
import org.jspecify.annotations.Nullable;

/** Walks the events that follow the current record in its match, without reading them. */
public final class Lookahead {
  /** Whatever the lines hold, no more blocks than this are kept in memory. */
  private static final int MOST_BLOCKS = 256;

  private final ParsedBlocks blocks;
  private RecordBlock block;
  private int blocksAhead;
  private int record;
  private int left;

  Lookahead(ParsedBlocks blocks, RecordBlock block, int record, int most) {
    this.blocks = blocks;
    this.block = block;
    this.record = record;
    this.left = most;
  }

  /** Moves to the next event, and returns whether there is one within reach. */
  public boolean next() {
    while (left-- > 0 && step() && kind() != RecordBuilder.HEADER) {
      if (kind() >= 0 && !block.isTaken(record)) {
        return true;
      }
    }
    left = 0;
    return false;
  }

  /** Marks this event as read ahead of its turn. */
  public void take() {
    block.taken.set(record);
  }

  public RecordBlock block() {
    return block;
  }

  public int record() {
    return record;
  }

  public int kind() {
    return block.records.kind(record);
  }

  /** Returns the time as it was logged. */
  public long time() {
    return block.records.time(record);
  }

  public @Nullable String actor() {
    return id(block.records.actor(record));
  }

  public @Nullable String target() {
    return id(block.records.target(record));
  }

  private @Nullable String id(int symbol) {
    return symbol == Roster.NONE ? null : block.symbols.get(symbol);
  }

  private boolean step() {
    if (++record < block.records.size()) {
      return true;
    }
    RecordBlock next = blocksAhead < MOST_BLOCKS ? blocks.blockAhead(++blocksAhead) : null;
    block = next == null ? block : next;
    record = 0;
    return next != null;
  }
}
