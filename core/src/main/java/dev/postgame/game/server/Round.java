package dev.postgame.game.server;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Roster;
import org.jspecify.annotations.Nullable;

/**
 * A round of a {@link Draft}. In its events a player is one of the draft's tags, and a team is a
 * side.
 */
final class Round {
  final EventBatch events = new EventBatch();
  final @Nullable String[] teamNames = new String[2];

  /** Each side's score afterwards, as the game announced it; -1 where it did not. */
  final int[] scores = {-1, -1};

  /** As the game counts, from 1. */
  int number;

  int winner = Sides.NONE;
  boolean ended;
  boolean annulled;

  /** Whether the teams are on the sides opposite to their first; see {@link Teams}. */
  boolean swapped;

  Round(int number) {
    this.number = number;
  }

  /** Returns the team on a side, or {@link Roster#NONE}. Teams are numbered by their first side. */
  int team(int side) {
    if (side == Sides.NONE) {
      return Roster.NONE;
    }
    return swapped ? 1 - side : side;
  }
}
