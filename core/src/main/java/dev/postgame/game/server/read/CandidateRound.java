package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.assemble.TeamInference;
import dev.postgame.game.server.model.SideNames;
import org.jspecify.annotations.Nullable;

/**
 * A round of a {@link CandidateMatch}. In its events a player is one of the candidate's mentions,
 * and a team is a side.
 */
public final class CandidateRound {
  public final EventBatch events = new EventBatch();
  public final @Nullable String[] teamNames = new String[2];

  /** Each side's score afterwards, as the game announced it; -1 where it did not. */
  public final int[] scores = {-1, -1};

  /** As the game counts, from 1. */
  public int number;

  public int winner = SideNames.NONE;
  public boolean ended;
  public boolean annulled;

  /** Whether the teams are on the sides opposite to their first; see {@link TeamInference}. */
  public boolean swapped;

  CandidateRound(int number) {
    this.number = number;
  }

  /** Returns the team on a side, or {@link Roster#NONE}. Teams are numbered by their first side. */
  public int team(int side) {
    if (side == SideNames.NONE) {
      return Roster.NONE;
    }
    return swapped ? 1 - side : side;
  }
}
