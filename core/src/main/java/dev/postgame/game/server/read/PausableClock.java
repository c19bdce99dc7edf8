package dev.postgame.game.server.read;

import dev.postgame.game.server.model.ClockJump;
import java.util.ArrayList;
import java.util.List;

/**
 * A match's time. It follows the server's wall clock, but stands still in a pause and runs on
 * through a jump.
 */
public final class PausableClock {
  private static final long LONGEST_SILENCE_MS = 30 * 60_000;
  private static final long JITTER_MS = 5000;
  private static final long RETURN_MS = 60_000;
  private static final int KEPT_JUMPS = 1000;

  /** A moment, by the server's clock and by this one. */
  record Mark(long wall, long now, long pausedMs) {}

  private final long startedAt;
  private final List<ClockJump> jumps = new ArrayList<>();
  private long wall;
  private long now;
  private long pausedMs;
  private long lastJumpMs;
  private boolean paused;
  private boolean behind;

  PausableClock(long wallTime) {
    this.startedAt = wallTime;
    this.wall = wallTime;
  }

  public long startedAt() {
    return startedAt;
  }

  /** Returns the server's time when this clock was last told it. */
  public long wallTime() {
    return wall;
  }

  public long now() {
    return now;
  }

  public long pausedMs() {
    return pausedMs;
  }

  public List<ClockJump> jumps() {
    return jumps;
  }

  public void pause(boolean paused) {
    this.paused = paused;
  }

  boolean isPaused() {
    return paused;
  }

  Mark mark() {
    return new Mark(wall, now, pausedMs);
  }

  /** Returns a clock that began at the mark, and gives it the pauses and jumps since that line. */
  PausableClock splitAt(Mark mark, long line) {
    PausableClock later = new PausableClock(mark.wall);
    later.wall = wall;
    later.now = now - mark.now;
    later.pausedMs = pausedMs - mark.pausedMs;
    jumps.stream().filter(jump -> jump.line() > line).forEach(later.jumps::add);
    pausedMs = mark.pausedMs;
    return later;
  }

  /** Returns the time on the server's clock since this one was last told it. */
  long silence(long wallTime) {
    return wallTime - wall;
  }

  /** Runs on from a later time, as after a pause. */
  void resume(long wallTime) {
    pausedMs += silence(wallTime);
    wall = wallTime;
  }

  void tick(long wallTime, long line) {
    long step = wallTime - wall;
    if (step < 0 && step >= -JITTER_MS) {
      // Waiting for the clock to catch up keeps later times true.
      if (!behind) {
        note(line, step);
      }
      behind = true;
      return;
    }
    behind = false;
    wall = wallTime;
    if (step < 0 || (step > LONGEST_SILENCE_MS && !paused)) {
      jump(line, step);
    } else if (paused) {
      pausedMs += step;
    } else {
      now += step;
    }
  }

  /** One wrong time is a jump there and a jump back, but one fault. */
  private void jump(long line, long step) {
    long net = step + lastJumpMs;
    if (Long.signum(step) == -Long.signum(lastJumpMs) && net >= 0 && net <= RETURN_MS) {
      now += net;
      lastJumpMs = 0;
    } else {
      note(line, step);
      lastJumpMs = step;
    }
  }

  private void note(long line, long step) {
    if (jumps.size() < KEPT_JUMPS) {
      jumps.add(new ClockJump(line, step));
    }
  }
}
