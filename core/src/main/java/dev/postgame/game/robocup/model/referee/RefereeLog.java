package dev.postgame.game.robocup.model.referee;

import dev.postgame.engine.BinarySearch;
import dev.postgame.input.InputFile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of one controller log.
 *
 * @param steps those that stand after undo
 * @param actionTimes of every action written, in nanoseconds, by which a copy is known
 * @param playTime null for a text log, which has no status messages
 * @param stamp once only its opening was read, a number that copies and restarts of one log share
 * @param closed whether it has the entry with which the controller ends a YAML log
 * @param read how many entries it has
 * @param skipped how many of them were left out, by problem code
 */
public record RefereeLog(
    InputFile file,
    GameSetup setup,
    List<RefereeStep> steps,
    List<RefereeStep> undone,
    List<StatusMessage> statuses,
    List<Long> actionTimes,
    @Nullable PlayTime playTime,
    long endMs,
    long stamp,
    boolean closed,
    long read,
    Map<String, Long> skipped) {

  public GameState last() {
    return stateAt(Long.MAX_VALUE);
  }

  public GameState stateAt(long t) {
    int taken = stepsUpTo(t);
    return taken == 0 ? GameState.BEFORE_PLAY : steps.get(taken - 1).after();
  }

  /** Returns what the match clock read at a time, such as {@code 1st half 2:34}. */
  public String clockAt(long t) {
    int taken = stepsUpTo(t);
    if (taken == 0) {
      return setup.clock(GameState.BEFORE_PLAY.phase(), null);
    }
    RefereeStep step = steps.get(taken - 1);
    GameState state = step.after();
    // A goal that ends the game by the mercy rule sets the second half, whichever it was in.
    String phase = (step.action().is(RefereeAction.GOAL) ? step.before() : state).phase();
    return setup.clock(phase, remainingMs(step, t));
  }

  /** Returns whether the log has the match clock, and the length of a half. */
  public boolean hasClock() {
    return halfMs() > 0 && last().remainingMs() != null;
  }

  /**
   * Returns the playing time that is left, as a share of two halves. It needs {@link #hasClock}.
   */
  public double shareLeft(long t) {
    int taken = stepsUpTo(t);
    Long remaining = taken == 0 ? null : remainingMs(steps.get(taken - 1), t);
    if (remaining == null) {
      return 1;
    }
    GameState state = stateAt(t);
    long nextHalf =
        state.phase().startsWith("first") ? setup.durations().getOrDefault(state.phase(), 0L) : 0;
    return state.isShootout()
        ? 0
        : Math.min(1, (Math.max(0, remaining) + nextHalf) / (2.0 * halfMs()));
  }

  private long halfMs() {
    return setup.durations().getOrDefault(GameState.BEFORE_PLAY.phase(), 0L);
  }

  private static @Nullable Long remainingMs(RefereeStep latest, long t) {
    GameState state = latest.after();
    Long remaining = state.remainingMs();
    long ran = state.isPlaying() && !state.stopped() ? t - latest.t() : 0;
    return remaining == null ? null : remaining - ran;
  }

  private int stepsUpTo(long t) {
    return BinarySearch.first(steps, step -> step.t() > t);
  }

  /** Returns whether the game was played to its end. */
  public boolean isFinished() {
    return last().state().equals("finished") && !last().phase().startsWith("first");
  }

  /** Returns whether no more of the game is to come. A text log has no entry for its end. */
  public boolean isOver() {
    return closed || (playTime == null && isFinished());
  }

  /**
   * Returns whether this is a shorter copy of the other log, or the other was restarted from it.
   */
  public boolean isStartOf(RefereeLog other) {
    return setup.home().equals(other.setup.home())
        && setup.away().equals(other.setup.away())
        && actionTimes.size() <= other.actionTimes.size()
        && actionTimes.equals(other.actionTimes.subList(0, actionTimes.size()));
  }
}
