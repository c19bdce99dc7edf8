package dev.postgame.game.replay.read;

import java.io.InputStream;

/** Blocks of a JSON Lines file. */
final class JsonLinesSource extends BlockSource {
  private final int blockBytes;
  private byte[] carried = {};
  private int carriedLength;

  JsonLinesSource(InputStream in, int blockBytes) {
    super(in);
    this.blockBytes = blockBytes;
  }

  @Override
  public boolean fill(BlockText block) {
    block.makeRoom(carriedLength + blockBytes);
    System.arraycopy(carried, 0, block.bytes, 0, carriedLength);
    int filled = carriedLength;
    int end = 0;
    while (end == 0 && !hasEnded()) {
      int searched = Math.min(filled, LONGEST_KEPT);
      block.makeRoom(searched + blockBytes);
      filled = searched + read(block.bytes, searched, blockBytes);
      end = afterLastLineFeed(block.bytes, searched, filled);
    }
    if (hasEnded() && filled > end) {
      block.bytes[filled++] = '\n';
      end = filled;
    }
    carriedLength = filled - end;
    carried = carried.length < carriedLength ? new byte[carriedLength * 2] : carried;
    System.arraycopy(block.bytes, end, carried, 0, carriedLength);
    block.length = end;
    return end > 0;
  }

  private static int afterLastLineFeed(byte[] bytes, int from, int to) {
    for (int at = to; at > from; at--) {
      if (bytes[at - 1] == '\n') {
        return at;
      }
    }
    return 0;
  }
}
