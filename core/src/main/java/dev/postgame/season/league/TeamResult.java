package dev.postgame.season.league;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A team's part in the result of a match or a series. */
public record TeamResult(String team, Outcome outcome, @Nullable Double score) {
  /** Returns the highest score of the other teams, or null if none has one. */
  public @Nullable Double scoreAgainst(List<TeamResult> all) {
    Double highest = null;
    for (TeamResult other : all) {
      if (other.score != null && !other.team.equals(team)) {
        highest = highest == null ? other.score : Math.max(highest, other.score);
      }
    }
    return highest;
  }
}
