package dev.postgame.game.robocup.model.referee;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A decision of the referee or of the controller, in the YAML log's words.
 *
 * @param player the one concerned, or the one who comes on; 0 for none
 * @param detail the call of a penalty, the kind of a set play, or empty
 * @param replaced the player who goes off; 0 for none
 */
public record RefereeAction(
    String type, @Nullable TeamSide side, int player, String detail, int replaced) {
  public static final String GOAL = "goal";
  public static final String GOAL_TAKEN_BACK = "goalDecrease";
  public static final String PENALIZE = "penalize";
  public static final String SET_PLAY = "startSetPlay";
  public static final String STOP_PLAY = "stopPlay";
  public static final String SUBSTITUTE = "substitute";
  public static final String TEAM_MESSAGE = "teamMessage";
  public static final String TIMEOUT = "timeout";

  public static final Set<String> ACTIONS =
      Set.of(
          "goal penalize unpenalize substitute startSetPlay waitForReady waitForSetPlay freeSetPlay finishSetPlay finishHalf switchHalf timeout globalGameStuck addExtraTime addAdditionalTime startExtraTime stopPlay startPenaltyShootout selectPenaltyShotPlayer waitForPenaltyShot freePenaltyShot finishPenaltyShot switchTeamMode selectGoalkeeper teamMessage undo"
              .split(" "));
  private static final Set<String> TEXT_ACTIONS =
      Set.of("goalDecrease endTimeout droppedBall ballOut goToBench".split(" "));

  public static RefereeAction of(String type) {
    return new RefereeAction(type, null, 0, "", 0);
  }

  public boolean isKnown() {
    return ACTIONS.contains(type) || TEXT_ACTIONS.contains(type);
  }

  public boolean is(String other) {
    return type.equals(other);
  }
}
