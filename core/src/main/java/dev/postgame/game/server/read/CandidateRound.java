package dev.postgame.game.server.read;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.server.assemble.TeamInference;
import dev.postgame.game.server.model.SideNames;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A round of a {@link CandidateMatch}. In its events a player is one of the candidate's mentions,
 * and a team is a side.
 */
public final class CandidateRound {
  public EventBatch events = new EventBatch();
  public final @Nullable String[] teamNames = new String[2];

  /** Each side's score afterwards, as the game announced it; -1 where it did not. */
  public final int[] scores = {-1, -1};

  /** Who died by their own hand before the freeze period was over. */
  public final Set<TrackedPlayer> frozenSuicides = new HashSet<>();

  final PausableClock.Mark start;

  /** As the game counts, from 1. */
  public int number;

  public int winner = SideNames.NONE;
  public boolean ended;
  public boolean annulled;

  /**
   * Whether it began with a time for setting up, as when one side attacks and the other defends.
   */
  public boolean setup;

  /** Whether the scores began again with it, as they do with each half of stopwatch. */
  public boolean opensHalf;

  /** Whether the teams are on the sides opposite to their first; see {@link TeamInference}. */
  public boolean swapped;

  CandidateRound(int number, PausableClock.Mark start) {
    this.number = number;
    this.start = start;
  }

  public boolean hasScores() {
    return scores[0] >= 0 && scores[1] >= 0;
  }

  /** Returns the team on a side, or {@link Roster#NONE}. Teams are numbered by their first side. */
  public int team(int side) {
    if (side == SideNames.NONE) {
      return Roster.NONE;
    }
    return swapped ? 1 - side : side;
  }
}
