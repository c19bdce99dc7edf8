package dev.postgame.game.robocup.model.referee;

/** An action in its place in the log, {@code t} milliseconds after the log was opened. */
public record RefereeStep(
    long t, long line, boolean byUser, RefereeAction action, GameState before, GameState after) {
  public RefereeStep leadingTo(GameState state) {
    return new RefereeStep(t, line, byUser, action, before, state);
  }
}
