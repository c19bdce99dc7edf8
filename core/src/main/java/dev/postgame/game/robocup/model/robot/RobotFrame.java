package dev.postgame.game.robocup.model.robot;

import dev.postgame.game.robocup.model.referee.Pose;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a robot knew in one frame. An unknown number is NaN.
 *
 * @param t milliseconds on the robot's own clock
 * @param offset where the frame begins in its file
 * @param state the game state's name, or empty
 * @param remainingMs the referee's clock as the robot heard it
 * @param lying from a fall until the robot is upright again
 * @param battery from 0 to 1
 * @param hottestJoint the name of the joint that has {@code jointHeat}, or empty
 */
public record RobotFrame(
    long t,
    long offset,
    String state,
    double remainingMs,
    @Nullable Pose pose,
    @Nullable Boolean lying,
    @Nullable Boolean knowsBall,
    double battery,
    double leftLegHeat,
    double rightLegHeat,
    double jointHeat,
    String hottestJoint) {
  private static final Set<String> UNRECORDED = Set.of("initial", "finished", "unstiff");
  private static final Set<String> UNDER_WAY = Set.of("ready", "set", "playing", "");

  /** Returns whether the robot was on the pitch, as far as it knew. */
  public boolean isUnderWay() {
    return UNDER_WAY.contains(state);
  }

  /** Returns whether the logger rests after the first frame of this state. */
  public boolean pausesLog() {
    return UNRECORDED.contains(state);
  }
}
