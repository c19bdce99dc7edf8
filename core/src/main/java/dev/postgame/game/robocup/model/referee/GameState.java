package dev.postgame.game.robocup.model.referee;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the controller shows at one time, in the YAML log's words.
 *
 * @param stopped whether play and clocks are frozen, whatever {@code state} says
 * @param remainingMs on the match clock, negative in overtime; null if unknown
 */
public record GameState(
    String phase,
    String state,
    boolean stopped,
    @Nullable Long remainingMs,
    TeamState home,
    TeamState away) {
  public static final String SHOOTOUT = "penaltyShootout";
  public static final GameState BEFORE_PLAY =
      new GameState("firstHalf", "initial", false, null, TeamState.FRESH, TeamState.FRESH);

  /**
   * One team's share of the state.
   *
   * @param total the score as shown, shoot-out goals included
   * @param penalties each player's, from number 1 on
   */
  public record TeamState(
      int total, int shootoutGoals, boolean illegalCommunication, List<String> penalties) {
    public static final String FREE = "noPenalty";
    public static final String BENCHED = "substitute";
    static final TeamState FRESH = new TeamState(0, 0, false, List.of());

    /** Shoot-out goals are part of the total, unless illegal communication holds that at 0. */
    public int score() {
      return illegalCommunication ? total : Math.max(0, total - shootoutGoals);
    }

    public String penalty(int number) {
      return number >= 1 && number <= penalties.size() ? penalties.get(number - 1) : FREE;
    }

    public boolean isFree(int number) {
      return penalty(number).equals(FREE);
    }

    public boolean isPenalised(int number) {
      return !isFree(number) && !penalty(number).equals(BENCHED);
    }

    /** Returns how many players are not on the bench; 0 if the log does not say. */
    public int fielded() {
      return penalties.size() - Collections.frequency(penalties, BENCHED);
    }
  }

  public TeamState team(TeamSide side) {
    return side.pick(home, away);
  }

  public boolean isShootout() {
    return phase.equals(SHOOTOUT);
  }

  public boolean isPlaying() {
    return state.equals("playing");
  }

  /** Returns whether robots are meant to be on the pitch. */
  public boolean isUnderWay() {
    return isPlaying() || state.equals("ready") || state.equals("set");
  }

  public GameState withStopped(boolean stopped) {
    return new GameState(phase, state, stopped, remainingMs, home, away);
  }

  /** Returns whether the two differ in nothing but the clock. */
  public boolean looksLike(GameState other) {
    return phase.equals(other.phase)
        && state.equals(other.state)
        && stopped == other.stopped
        && home.equals(other.home)
        && away.equals(other.away);
  }
}
