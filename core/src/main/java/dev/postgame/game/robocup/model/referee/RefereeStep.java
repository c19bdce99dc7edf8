package dev.postgame.game.robocup.model.referee;

/** An action in its place in the log, {@code t} milliseconds after the log was opened. */
public record RefereeStep(
    long t, long line, boolean byUser, RefereeAction action, GameState before, GameState after) {
  public RefereeStep leadingTo(GameState state) {
    return new RefereeStep(t, line, byUser, action, before, state);
  }

  /** Returns this step with the given state on both sides, but for whether play is stopped. */
  public RefereeStep within(GameState state) {
    return new RefereeStep(
        t,
        line,
        byUser,
        action,
        state.withStopped(before.stopped()),
        state.withStopped(after.stopped()));
  }
}
