package dev.postgame.story.course;

import dev.postgame.engine.Roster;

/**
 * A round under way. Its teams are 0, 1 or {@link Roster#NONE}.
 *
 * @param holder the team that took the round's latest objective
 * @param heldSince when it did
 * @param lastWinner the team that won the round before
 */
public record RoundState(Play.Forces forces, int holder, long heldSince, int lastWinner) {
  RoundState with(Play.Forces others) {
    return new RoundState(others, holder, heldSince, lastWinner);
  }
}
