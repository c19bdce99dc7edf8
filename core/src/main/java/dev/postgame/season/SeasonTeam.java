package dev.postgame.season;

import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.rating.Rating;
import dev.postgame.season.rating.RatingPoint;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A team's season. The halves of a match count as one result throughout.
 *
 * @param inferred whether in some match it was known only by its players
 * @param rank its place in the table, or null if it has no result
 * @param series its results in series
 * @param opponents its results by the other team's id
 * @param sides its results by side, where each half counts by itself
 * @param ratings its rating after each result
 */
public record SeasonTeam(
    String id,
    String name,
    boolean inferred,
    @Nullable Integer rank,
    double points,
    ResultCounts matches,
    ResultCounts series,
    Map<String, ResultCounts> opponents,
    Map<String, ResultCounts> maps,
    Map<String, ResultCounts> sides,
    List<RatingPoint> ratings) {

  /** Returns the latest, or null if it has no result. */
  public @Nullable Rating rating() {
    return ratings.isEmpty() ? null : ratings.get(ratings.size() - 1).rating();
  }
}
