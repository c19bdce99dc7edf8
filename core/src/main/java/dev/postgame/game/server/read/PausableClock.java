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
