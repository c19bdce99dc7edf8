package dev.postgame.game.robocup.referee;

/** An action in its place in the log, {@code t} milliseconds after the log was opened. */
public record Step(
    long t, long line, boolean byUser, Action action, GameState before, GameState after) {
  Step leadingTo(GameState state) {
    return new Step(t, line, byUser, action, before, state);
  }
}
