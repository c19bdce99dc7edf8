package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.game.replay.read.Lookahead;
import dev.postgame.spi.InputException;
import dev.postgame.spi.Limits;
import java.util.Arrays;

/** Mends a replay's times so that they never fall, and one wild time moves no other. */
final class TimeRepair {
  private static final long JUMP_MS = 5000;
  private static final long LAST_JUMP_MS = 3_600_000;
  private static final int EVENTS_AHEAD = 8;

  private final ReplayCursor cursor;
  private final ReplayWarnings warnings;
  private final long[] ahead = new long[EVENTS_AHEAD];
  private long now;
  private long shift;
  private boolean started;
  private boolean behind;
  private boolean atEnd;

  TimeRepair(ReplayCursor cursor, ReplayWarnings warnings) {
    this.cursor = cursor;
    this.warnings = warnings;
  }

  long now() {
    return now;
  }

  /** Advances by a step that needs no thought, and returns whether this is one. */
  boolean advanceIfPlain(long logged) {
    long time = logged + shift;
    boolean plain = time >= now && time - now <= JUMP_MS && time <= Limits.MATCH_MS && !behind;
    now = plain ? time : now;
    return plain;
  }

  /** Returns a logged time on the match's clock, before any mending. */
  long stated(long logged) {
    return logged + shift;
  }

  /** Returns the time at which the current event, which was logged at this time, is kept. */
  long advance(long logged, int kind) {
    atEnd = kind == EventKinds.MATCH_END;
    long time = logged + shift;
    if (time < now) {
      fall(logged);
    } else if (time - now > JUMP_MS && isSpike(time)) {
      warnings.warn(
          "time-spike",
          "t jumps from "
              + (now - shift)
              + " to "
              + logged
              + ", and nothing after it bears that out; the event was kept at the previous time");
    } else if (time > Limits.MATCH_MS) {
      throw InputException.limit(
          null,
          0,
          "t is "
              + logged
              + ", over 366 days; it must count milliseconds from the start of the match");
    } else {
      now = time;
      behind = false;
    }
    started = true;
    return now;
  }

  private void fall(long logged) {
    boolean reset = now - (logged + shift) > JUMP_MS && isShared();
    if (reset || !behind) {
      String outcome =
          reset
              ? "the clock seems to have been reset, so later times were shifted to run on"
              : "it and any more that are behind were kept at the previous time";
      warnings.warn(
          "time-backwards", "t falls from " + (now - shift) + " to " + logged + "; " + outcome);
    }
    behind = !reset;
    shift = reset ? now - logged : shift;
  }

  /** Fills in the times of the next events, up to the match's end, and returns their number. */
  private int lookAhead() {
    int count = 0;
    for (Lookahead next = cursor.ahead(); !atEnd && count < ahead.length && next.next(); ) {
      ahead[count++] = next.time();
      if (next.kind() == EventKinds.MATCH_END) {
        break;
      }
    }
    return count;
  }

  private boolean isShared() {
    int count = lookAhead();
    return count > 0 && Arrays.stream(ahead, 0, count).allMatch(next -> next + shift < now);
  }

  private boolean isSpike(long time) {
    int count = lookAhead();
    if (count == 0) {
      return started && time - now > LAST_JUMP_MS;
    }
    return Arrays.stream(ahead, 0, count)
                .filter(next -> next + shift >= now && time - (next + shift) > JUMP_MS)
                .count()
            * 2
        > count;
  }
}
