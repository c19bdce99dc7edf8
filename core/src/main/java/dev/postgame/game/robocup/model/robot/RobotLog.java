package dev.postgame.game.robocup.model.robot;

import dev.postgame.input.InputFile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of one {@code game.log} or {@code sensor.log}. The figures cover every frame; the
 * lists are bounded.
 *
 * @param samples up to five frames a second, and fewer in a very long log
 * @param changes the frames in which the game state changed, or the robot fell or got up
 * @param ticks frames in which the referee's clock has just moved on
 * @param dropped how many frames are missing where the logger was not resting
 * @param ballKnown the share of frames in play in which the robot knew where the ball was, or NaN
 * @param hottest the frame with the hottest joint
 * @param jersey the robot's own idea of its number; 0 if it has none
 */
public record RobotLog(
    InputFile file,
    List<RobotFrame> samples,
    List<RobotFrame> changes,
    List<RobotFrame> ticks,
    long frames,
    long dropped,
    @Nullable Long falls,
    double ballKnown,
    long firstTime,
    long lastTime,
    double firstBattery,
    double lastBattery,
    double leftLegHeat,
    double rightLegHeat,
    @Nullable RobotFrame hottest,
    int jersey) {

  /** Returns the higher of two measurements, either of which may be NaN. */
  public static double higher(double a, double b) {
    return Double.isNaN(a) || b > a ? b : a;
  }
}
