package dev.postgame.game.robocup.assemble;

import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.RefereeLog;
import dev.postgame.game.robocup.model.referee.RefereeStep;
import dev.postgame.game.robocup.model.referee.TimeRange;
import dev.postgame.game.robocup.model.robot.RobotFrame;
import dev.postgame.game.robocup.model.robot.RobotLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/** Finds a robot's place in the match from the referee's clock, which the robot hears and logs. */
final class ClockFit {
  private static final int MOST_TICKS = 300;
  private static final int MOST_RUNS = 5000;
  private static final long AGREEMENT_MS = 1500;
  private static final int LEAST_VOTES = 3;

  /** The referee's clock runs down from {@code remainingMs} during a stretch. */
  record Countdown(TimeRange stretch, long remainingMs) {}

  private ClockFit() {}

  /** Returns the runs of the clock in the referee's log. */
  static List<Countdown> runs(RefereeLog log) {
    List<Countdown> runs = new ArrayList<>();
    List<RefereeStep> steps = log.steps();
    for (int i = 0; i < steps.size(); i++) {
      GameState state = steps.get(i).after();
      Long remaining = state.remainingMs();
      if (remaining != null && state.isPlaying() && !state.stopped()) {
        extend(
            runs,
            new Countdown(
                new TimeRange(
                    steps.get(i).t(), i + 1 < steps.size() ? steps.get(i + 1).t() : log.endMs()),
                remaining));
      }
    }
    return runs;
  }

  /** Returns the runs of the clock as a robot that is already placed heard them. */
  static List<Countdown> runs(RobotLog log, long shift) {
    return log.ticks().stream()
        .map(
            tick ->
                new Countdown(
                    new TimeRange(tick.t() + shift, tick.t() + shift + 1000),
                    (long) tick.remainingMs()))
        .toList();
  }

  private static void extend(List<Countdown> runs, Countdown next) {
    Countdown last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    if (last != null
        && last.stretch.to() == next.stretch.from()
        && Math.abs(last.remainingMs - last.stretch.length() - next.remainingMs) <= 2) {
      runs.set(
          runs.size() - 1,
          new Countdown(new TimeRange(last.stretch.from(), next.stretch.to()), last.remainingMs));
    } else if (runs.size() < MOST_RUNS) {
      runs.add(next);
    }
  }

  /** Each tick votes for the shifts that would put it where the clock read the same. */
  static OptionalLong shift(RobotLog log, List<Countdown> runs) {
    List<RobotFrame> ticks = log.ticks();
    List<Long> votes = new ArrayList<>();
    int stride = ticks.size() / MOST_TICKS + 1;
    for (int i = 0; i < ticks.size(); i += stride) {
      RobotFrame tick = ticks.get(i);
      for (Countdown run : runs) {
        long into = run.remainingMs - (long) tick.remainingMs();
        if (into >= 0 && into < run.stretch.length()) {
          votes.add(run.stretch.from() + into - tick.t());
        }
      }
    }
    Collections.sort(votes);
    List<Long> best = List.of();
    int low = 0;
    for (int high = 0; high < votes.size(); high++) {
      while (votes.get(high) - votes.get(low) > AGREEMENT_MS) {
        low++;
      }
      best = high - low >= best.size() ? votes.subList(low, high + 1) : best;
    }
    // A robot hears a tick late and never early, so the truth is near the highest votes.
    boolean agreed = best.size() >= Math.max(LEAST_VOTES, ticks.size() / stride / 4);
    return agreed ? OptionalLong.of(best.get(best.size() * 19 / 20)) : OptionalLong.empty();
  }
}
