package dev.postgame.game.robocup.model.robot;

import dev.postgame.game.robocup.model.referee.Jersey;
import dev.postgame.game.robocup.model.referee.TimeRange;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A recording in its place in the game.
 *
 * @param shift added to the robot's time, gives the match's
 * @param placedBy how the shift was found; null if there is no log to place
 * @param window the stretch of the referee's log that its part covers; null if that is unknown
 */
public record AlignedRecording(
    RobotRecording recording,
    Jersey jersey,
    long shift,
    @Nullable String placedBy,
    @Nullable TimeRange window) {
  public long timeOf(RobotFrame frame) {
    return Math.max(0, frame.t() + shift);
  }

  /** Returns null unless its log has the robot's posture. */
  public @Nullable Long loggedFalls() {
    RobotLog game = recording.game();
    return game == null ? null : game.falls();
  }

  public Optional<TimeRange> logged() {
    return recording.logs().stream()
        .findFirst()
        .map(
            log ->
                new TimeRange(
                    Math.max(0, log.firstTime() + shift), Math.max(0, log.lastTime() + shift)));
  }
}
