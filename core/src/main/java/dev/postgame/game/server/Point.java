package dev.postgame.game.server;

import dev.postgame.engine.EventBatch;

/** A position as a line gives it. */
record Point(double x, double y, double z) {
  static final Point UNKNOWN = new Point(Double.NaN, Double.NaN, Double.NaN);

  /** Sets where the last event's player and target were. */
  static EventBatch place(EventBatch event, Point player, Point target) {
    return event.at(player.x, player.y, player.z).targetAt(target.x, target.y, target.z);
  }
}
