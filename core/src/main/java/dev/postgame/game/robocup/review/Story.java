package dev.postgame.game.robocup.review;

import dev.postgame.engine.Roster;
import dev.postgame.game.robocup.archive.Fixture;
import dev.postgame.game.robocup.referee.Jersey;
import dev.postgame.game.robocup.referee.RefereeLog;
import dev.postgame.game.robocup.referee.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game with its logs read and joined, from which each part of the report is written.
 *
 * @param players in the order of the match's roster
 */
record Story(
    Fixture fixture,
    @Nullable RefereeLog log,
    Sides sides,
    List<Robot> robots,
    List<Player> players,
    Pitch pitch) {
  /** Returns the player's number in the roster, or {@link Roster#NONE}. */
  int numberOf(@Nullable Side side, int number) {
    for (int i = 0; number > 0 && i < players.size(); i++) {
      Jersey jersey = players.get(i).jersey;
      if (jersey.side() == side && jersey.number() == number) {
        return i;
      }
    }
    return Roster.NONE;
  }
}
