package dev.postgame.season;

import dev.postgame.season.league.Outcome;
import dev.postgame.season.league.TeamResult;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matches between the same teams that belong together.
 *
 * @param id its name. Two series may share one, as the finals of two tournaments do
 * @param halves whether these are the two halves of one match, which their total score decides
 * @param matches in the order of play
 * @param results each team's, with its total score for halves and else its matches won; empty if no
 *     match has a result
 */
public record MatchSeries(
    String id, Origin origin, boolean halves, List<SeasonMatch> matches, List<TeamResult> results) {

  /** How it is known. A mapping gives a tag. */
  public enum Origin {
    CORRECTION,
    TAG,
    INFERRED
  }

  /** Returns the winning team's id, or null. */
  public @Nullable String winner() {
    return results.stream()
        .filter(result -> result.outcome() == Outcome.WON)
        .map(TeamResult::team)
        .findFirst()
        .orElse(null);
  }
}
