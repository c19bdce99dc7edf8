package dev.postgame.game.robocup.model.referee;

import dev.postgame.game.robocup.read.referee.ControllerVocabulary;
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
  public static final String SUBSTITUTE = "substitute";
  public static final String TEAM_MESSAGE = "teamMessage";
  public static final String TIMEOUT = "timeout";

  public static RefereeAction of(String type) {
    return new RefereeAction(type, null, 0, "", 0);
  }

  public boolean isKnown() {
    return ControllerVocabulary.ACTIONS.contains(type)
        || ControllerVocabulary.TEXT_ACTIONS.contains(type);
  }

  public boolean is(String other) {
    return type.equals(other);
  }
}
