package dev.postgame.spi;

import dev.postgame.model.Column;
import dev.postgame.model.Position;

/**
 * Fills in the event that was added last. Numbers must be finite. After a refusal here, the match
 * cannot be finished.
 */
public interface EventWriter {
  /** Sets the id of the player who acts. */
  EventWriter by(String player);

  /** Sets the id of the player who is acted on. */
  EventWriter on(String target);

  /** Sets the id of the team that scores, wins or is joined. */
  EventWriter team(String team);

  /** Sets the {@code damage}, healing, {@code points} or whatever the type measures. */
  EventWriter amount(double amount);

  /** Sets where the player who acts is. */
  EventWriter at(Position position);

  /** Sets where the player who is acted on is. */
  EventWriter targetAt(Position position);

  /**
   * Adds a string, number or boolean. {@code weapon}, {@code health}, {@code headshot}, a join's
   * {@code max_health} and a kill's {@code assists} (a list of ids) mean what they do in a replay,
   * and {@code inferred} marks an event that the log only implies. A key is in snake_case, and is
   * not the name of another field, such as {@code line}, {@code damage} or a round's {@code
   * winner}.
   */
  EventWriter put(String key, Object value);

  /**
   * Adds to a player's cell in one of the game's own sums in the players' table. In the report,
   * that number opens into these events. A match cannot both credit a column and state it in a row.
   */
  EventWriter credit(String player, Column column, double amount);
}
