package dev.postgame.game.robocup.model.referee;

import org.jspecify.annotations.Nullable;

/**
 * Where a robot believes that it and the ball are, in metres from the centre spot, with x towards
 * the goal that its team attacks. The ball is NaN if unknown.
 */
public record Pose(double x, double y, double ballX, double ballY) {
  /**
   * Takes millimetres and radians, with the ball relative to the robot. Returns null for 0/0/0,
   * which is what a robot sends when it reports no pose.
   */
  public static @Nullable Pose reported(
      double x, double y, double heading, double ballAhead, double ballLeft) {
    if (!Double.isFinite(x + y + heading) || (x == 0 && y == 0 && heading == 0)) {
      return null;
    }
    double cos = StrictMath.cos(heading);
    double sin = StrictMath.sin(heading);
    return new Pose(
        metres(x),
        metres(y),
        metres(x + ballAhead * cos - ballLeft * sin),
        metres(y + ballAhead * sin + ballLeft * cos));
  }

  public double distanceTo(Pose other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  public double ballDistance() {
    return distanceTo(new Pose(ballX, ballY, ballX, ballY));
  }

  /** Returns the pose as the other team sees it. Subtracting from zero never gives -0.0. */
  public Pose turned() {
    return new Pose(0 - x, 0 - y, 0 - ballX, 0 - ballY);
  }

  private static double metres(double millimetres) {
    return Double.isFinite(millimetres) ? Math.round(millimetres) / 1000.0 : Double.NaN;
  }
}
