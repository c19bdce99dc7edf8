package dev.postgame.season;

import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.rating.Rating;
import dev.postgame.season.rating.RatingPoint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's season. The halves of a match count as one match.
 *
 * @param team the id of the latest team
 * @param matches those taken part in, with a result or without
 * @param ratings the rating after each result
 */
public record SeasonPlayer(
    String id,
    String name,
    @Nullable String team,
    int matches,
    ResultCounts results,
    List<RatingPoint> ratings) {

  /** Returns the latest, or null if the player has no result. */
  public @Nullable Rating rating() {
    return ratings.isEmpty() ? null : ratings.get(ratings.size() - 1).rating();
  }
}
