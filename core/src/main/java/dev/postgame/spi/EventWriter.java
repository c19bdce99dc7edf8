package dev.postgame.spi;

import dev.postgame.model.Column;
import dev.postgame.model.Position;

/** Fills in the event that was added last. Numbers must be finite. */
public interface EventWriter {
  /** Sets the id of the player who acts. */
  EventWriter by(String player);

  /** Sets the id of the player who is acted on. */
  EventWriter on(String target);

  /** Sets the id of the team that scores, wins or is joined. */
  EventWriter team(String team);

  /** Sets the damage, healing, points or whatever the type measures. */
  EventWriter amount(double amount);

  /** Sets where the player who acts is. */
  EventWriter at(Position position);

  /** Sets where the player who is acted on is. */
  EventWriter targetAt(Position position);

  /**
   * Adds a string, number or boolean. {@code weapon}, {@code health} and {@code headshot} mean what
   * they do in a replay, and {@code inferred} marks an event that the log only implies.
   */
  EventWriter put(String key, Object value);

  /**
   * Adds to a player's cell in one of the game's own sums in the players' table. In the report,
   * that number opens into these events.
   */
  EventWriter credit(String player, Column column, double amount);
}
