package dev.postgame.game.robocup.statistics;

import dev.postgame.game.robocup.model.Pitch;
import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.model.Playback;
import dev.postgame.report.VisualsBuilder;
import java.util.Map;
import java.util.TreeMap;

/** Where the ball was: in each short step of time, where the robot nearest to it saw it. */
final class BallTrack {
  private static final long LEAST_STEP_MS = 500;
  private static final int MOST_STEPS = 6000;

  /** With a longer time than this between two sightings, the way between them is unknown. */
  private static final long LONGEST_GLIDE_MS = 2500;

  private record Seen(long t, Pose pose) {}

  private final Pitch pitch;
  private final long stepMs;
  private final Map<Long, Seen> byStep = new TreeMap<>();

  BallTrack(Pitch pitch, long durationMs) {
    this.pitch = pitch;
    this.stepMs = Math.max(LEAST_STEP_MS, durationMs / MOST_STEPS);
  }

  /** Takes a pose as it is drawn, in any order of time. */
  void add(long t, Pose pose) {
    if (!Double.isNaN(pose.ballDistance())
        && pitch.holds(new Pose(pose.ballX(), pose.ballY(), 0, 0))) {
      byStep.merge(
          t / stepMs,
          new Seen(t, pose),
          (old, next) -> next.pose.ballDistance() < old.pose.ballDistance() ? next : old);
    }
  }

  void draw(VisualsBuilder visuals) {
    long last = -LONGEST_GLIDE_MS - 1;
    for (Seen seen : byStep.values()) {
      Playback.Step step =
          seen.t - last > LONGEST_GLIDE_MS ? Playback.Step.SEEN : Playback.Step.MOVED;
      visuals.addBall(new Playback.Waypoint(seen.t, seen.pose.ballX(), seen.pose.ballY(), step));
      last = seen.t;
    }
  }
}
