package dev.postgame.library.importing;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A MinHash of a match's events: the least hash in each of some buckets. It rules out most stored
 * matches without their events being fetched, where thousands have one header.
 */
final class EventSketch {
  private static final int BUCKETS = 128;
  private static final int EMPTY = Integer.MAX_VALUE;

  private final int[] least;
  private final int filled;

  private EventSketch(int[] least) {
    this.least = least;
    this.filled = (int) Arrays.stream(least).filter(hash -> hash != EMPTY).count();
  }

  static EventSketch of(long[] hashes) {
    int[] least = new int[BUCKETS];
    Arrays.fill(least, EMPTY);
    for (long hash : hashes) {
      int bucket = Math.floorMod(hash, BUCKETS);
      least[bucket] = Math.min(least[bucket], (int) (hash >> Integer.SIZE));
    }
    return new EventSketch(least);
  }

  static EventSketch of(byte[] bytes) {
    int[] least = new int[BUCKETS];
    ByteBuffer.wrap(bytes).asIntBuffer().get(least);
    return new EventSketch(least);
  }

  byte[] bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(BUCKETS * Integer.BYTES);
    bytes.asIntBuffer().put(least);
    return bytes.array();
  }

  /**
   * Returns in how many buckets the two agree, or -1 if the other plainly lacks more than this
   * share of these events. A hash below the other's least is that of an event which it lacks.
   */
  int agreement(EventSketch other, double mostLacked) {
    // Twice the share, since the buckets are only a sample; and one for an end that was added.
    int allowed = (int) (2 * mostLacked * filled) + 1;
    int agreeing = 0;
    for (int i = 0; i < BUCKETS; i++) {
      if (least[i] < other.least[i] && allowed-- == 0) {
        return -1;
      }
      agreeing += least[i] == other.least[i] && least[i] != EMPTY ? 1 : 0;
    }
    return agreeing;
  }
}
