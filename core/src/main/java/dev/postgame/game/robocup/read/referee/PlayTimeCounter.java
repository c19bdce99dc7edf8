package dev.postgame.game.robocup.read.referee;

import dev.postgame.game.robocup.model.referee.GameState;
import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.PlayTime;
import dev.postgame.game.robocup.model.referee.TeamSide;
import java.util.HashMap;
import java.util.Map;

/**
 * Adds up time and team messages exactly as the league's own analyzer does: from state to state,
 * with no regard to undo, and without the shoot-out.
 */
final class PlayTimeCounter {
  private static final long NANOS_PER_MS = 1_000_000;
  private static final long GRACE_NANOS = 4_000_000_000L;

  /**
   * The time for which a team's players were unpenalised and had been heard from in this run of
   * play.
   */
  private static final class Activity {
    long runStart;
    long nanos;
  }

  /** One team's sums. */
  private static final class Sums {
    final Map<Integer, Long> heardAt = new HashMap<>();
    final Activity unstopped = new Activity();
    final Activity withStops = new Activity();
    long messageBytes;

    PlayTime.TeamTime total() {
      return new PlayTime.TeamTime(
          unstopped.nanos / NANOS_PER_MS, withStops.nanos / NANOS_PER_MS, messageBytes);
    }

    void add(Activity activity, boolean counts, GameState.TeamState team, long from, long to) {
      if (!counts) {
        activity.runStart = to;
        return;
      }
      heardAt.forEach(
          (number, at) -> {
            if (team.isFree(number) && at + GRACE_NANOS >= activity.runStart) {
              activity.nanos += to - from;
            }
          });
    }
  }

  private final Sums home = new Sums();
  private final Sums away = new Sums();
  private GameState state = GameState.BEFORE_PLAY;
  private long since;
  private long underWayNanos;
  private long playingNanos;

  void heard(Jersey jersey, long nanos) {
    of(jersey.side()).heardAt.put(jersey.number(), nanos);
  }

  void teamMessage(TeamSide side, int bytes) {
    of(side).messageBytes += counts() ? bytes : 0;
  }

  void enter(GameState next, long nanos) {
    boolean running = counts() && !state.stopped();
    for (TeamSide side : TeamSide.BOTH) {
      Sums sums = of(side);
      sums.add(sums.unstopped, running, state.team(side), since, nanos);
      sums.add(sums.withStops, counts(), state.team(side), since, nanos);
    }
    underWayNanos += running ? nanos - since : 0;
    playingNanos += running && state.isPlaying() ? nanos - since : 0;
    state = next;
    since = nanos;
  }

  PlayTime total() {
    return new PlayTime(
        underWayNanos / NANOS_PER_MS, playingNanos / NANOS_PER_MS, home.total(), away.total());
  }

  private boolean counts() {
    return state.isUnderWay() && !state.isShootout();
  }

  private Sums of(TeamSide side) {
    return side.pick(home, away);
  }
}
