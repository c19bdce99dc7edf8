package dev.postgame.game.eve.find;

import dev.postgame.game.eve.read.ScannedLog;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The seconds in which any log has combat. */
final class CombatTimes {
  static final long NEVER = Long.MAX_VALUE;

  private final long[] seconds;
  private final int size;
  private final long quietSeconds;

  /** For each fight, its last second. */
  private final long[] fightEnds;

  CombatTimes(List<ScannedLog> logs, long quietSeconds) {
    this.quietSeconds = quietSeconds;
    seconds = new long[logs.stream().mapToInt(log -> log.combat.seconds()).sum()];
    LongBuffer all = LongBuffer.wrap(seconds);
    logs.forEach(log -> log.combat.forEach((second, firstLine, lastLine) -> all.put(second)));
    Arrays.sort(seconds);
    int distinct = 0;
    for (long second : seconds) {
      if (distinct == 0 || seconds[distinct - 1] != second) {
        seconds[distinct++] = second;
      }
    }
    size = distinct;
    fightEnds =
        IntStream.range(0, size)
            .filter(i -> i + 1 == size || isQuiet(seconds[i], seconds[i + 1]))
            .mapToLong(i -> seconds[i])
            .toArray();
  }

  /** Returns whether so long a time without combat parts two fights. */
  boolean isQuiet(long from, long to) {
    return to == NEVER || to - from >= quietSeconds;
  }

  /** Returns the first second of combat at or after this one, or {@link #NEVER}. */
  long firstFrom(long second) {
    int at = ceiling(seconds, size, second);
    return at < size ? seconds[at] : NEVER;
  }

  /** Returns the last second of combat before this one. There must be one. */
  long lastBefore(long second) {
    return seconds[ceiling(seconds, size, second) - 1];
  }

  /** Returns the last second of the fight that has combat in this one. */
  long endOfFight(long second) {
    return fightEnds[ceiling(fightEnds, fightEnds.length, second)];
  }

  private static int ceiling(long[] sorted, int size, long value) {
    int at = Arrays.binarySearch(sorted, 0, size, value);
    return at >= 0 ? at : -at - 1;
  }
}
