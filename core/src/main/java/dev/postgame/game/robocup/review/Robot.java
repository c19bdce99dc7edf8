package dev.postgame.game.robocup.review;

import dev.postgame.game.robocup.referee.Jersey;
import dev.postgame.game.robocup.robot.Frame;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A recording in its place in the game.
 *
 * @param shift added to the robot's time, gives the match's
 * @param placedBy how the shift was found; null if there is no log to place
 * @param window the stretch of the referee's log that its part covers; null if that is unknown
 */
record Robot(
    Recording recording,
    Jersey jersey,
    long shift,
    @Nullable String placedBy,
    @Nullable Stretch window) {
  long timeOf(Frame frame) {
    return Math.max(0, frame.t() + shift);
  }

  Optional<Stretch> logged() {
    return recording.logs().stream()
        .findFirst()
        .map(
            log ->
                new Stretch(
                    Math.max(0, log.firstTime() + shift), Math.max(0, log.lastTime() + shift)));
  }
}
