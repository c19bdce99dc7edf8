package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventKinds;
import dev.postgame.model.Times;

/** Points out a match whose times look like seconds. */
final class TimeUnitCheck {
  /** A match of nearly three hours comes out as long as this, if its seconds are taken for ms. */
  private static final long LONGEST_MS = 10_000;

  private static final int TELLING_FRACTIONS = 5;
  private static final int TELLING_DEEDS = 15;

  /** Kills, objectives and a game's own events are rarely closer than this, on average. */
  private static final long DEED_MS = 100;

  private long fractions;
  private long deeds;
  private long lastDeed;

  void see(long time, int kind, boolean fraction) {
    fractions += fraction && kind != EventKinds.MOVE ? 1 : 0;
    boolean deed =
        kind == EventKinds.KILL || kind == EventKinds.OBJECTIVE || kind > EventKinds.MATCH_END;
    if (deed && time > lastDeed) {
      deeds++;
      lastDeed = time;
    }
  }

  void finish(long durationMs, ReplayWarnings warnings) {
    if (durationMs >= LONGEST_MS) {
      return;
    }
    String message =
        "the match lasts only "
            + Times.exact(durationMs)
            + ", so its times look like seconds; t counts milliseconds, and was read so";
    if (fractions >= TELLING_FRACTIONS) {
      warnings.warn("time-unit", message);
    } else if (deeds >= TELLING_DEEDS && durationMs < deeds * DEED_MS) {
      warnings.noteOnce("time-unit", message);
    }
  }
}
