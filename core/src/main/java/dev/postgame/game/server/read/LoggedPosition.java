package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;

/** A position as a line gives it. */
public record LoggedPosition(double x, double y, double z) {
  public static final LoggedPosition UNKNOWN =
      new LoggedPosition(Double.NaN, Double.NaN, Double.NaN);

  /** Sets where the last event's player and target were. */
  public static EventBatch place(EventBatch event, LoggedPosition player, LoggedPosition target) {
    return event.at(player.x, player.y, player.z).targetAt(target.x, target.y, target.z);
  }
}
