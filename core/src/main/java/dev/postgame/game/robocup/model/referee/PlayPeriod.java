package dev.postgame.game.robocup.model.referee;

import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of a game for which the archive has a folder: a half, the rest of one after a timeout,
 * or the shoot-out.
 *
 * @param label as in a folder's name, such as {@code half2-to}; extra halves are 3 and 4
 * @param playFrom when its ball was first in play; {@code from} if never
 */
public record PlayPeriod(String label, long from, long playFrom) {
  public static final String SHOOTOUT = "penalty";
  private static final List<String> HALVES =
      List.of("firstHalf", "secondHalf", "firstExtraHalf", "secondExtraHalf");

  /**
   * Returns the periods in which play was under way, each beginning where the last one was broken
   * off.
   */
  public static List<PlayPeriod> of(RefereeLog log) {
    List<PlayPeriod> periods = new ArrayList<>();
    String phase = "";
    int timeouts = 0;
    boolean broken = false;
    boolean played = false;
    long from = 0;
    for (RefereeStep step : log.steps()) {
      GameState state = step.after();
      if (step.action().is(RefereeAction.TIMEOUT)
          || step.action().is("switchHalf")
          || step.action().is("startExtraTime")
          || step.action().is("startPenaltyShootout")) {
        from = periods.isEmpty() ? 0 : step.t();
        broken = !state.isShootout();
      } else if (state.isUnderWay() && (broken || !state.phase().equals(phase))) {
        timeouts = state.phase().equals(phase) ? timeouts + 1 : 0;
        phase = state.phase();
        periods.add(new PlayPeriod(label(state, timeouts), from, from));
        broken = false;
        played = false;
      }
      if (state.isPlaying() && !played && !periods.isEmpty()) {
        PlayPeriod last = periods.remove(periods.size() - 1);
        periods.add(new PlayPeriod(last.label, last.from, step.t()));
        played = true;
      }
    }
    return periods;
  }

  /** Returns the period's first unbroken stretch of ready, set and play. */
  public TimeRange underWay(RefereeLog log) {
    List<RefereeStep> steps =
        log.steps().stream()
            .dropWhile(step -> step.t() < from || !step.after().isUnderWay())
            .toList();
    return new TimeRange(
        steps.get(0).t(),
        steps.stream()
            .filter(step -> !step.after().isUnderWay())
            .map(RefereeStep::t)
            .findFirst()
            .orElse(log.endMs()));
  }

  private static String label(GameState state, int timeouts) {
    return state.isShootout() ? SHOOTOUT : label(HALVES.indexOf(state.phase()) + 1, timeouts);
  }

  public static String label(int half, int timeouts) {
    return "half" + half + (timeouts == 0 ? "" : timeouts == 1 ? "-to" : "-to" + timeouts);
  }
}
