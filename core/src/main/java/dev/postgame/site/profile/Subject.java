package dev.postgame.site.profile;

import dev.postgame.engine.PageTopic;
import dev.postgame.season.SeasonMatch;
import dev.postgame.season.league.ResultCounts;
import dev.postgame.season.rating.RatingPoint;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Someone or something that has a page.
 *
 * @param kind {@link #PLAYERS}, {@link #TEAMS}, {@link #MAPS} or a topic's
 * @param matches those in which it appears, in the order of play
 * @param results as the season counts them; null for a kind that it does not
 * @param inferred whether it is a team that is known by its players
 */
public record Subject(
    String kind,
    String id,
    String name,
    @Nullable PageTopic topic,
    List<SeasonMatch> matches,
    @Nullable ResultCounts results,
    List<RatingPoint> ratings,
    boolean inferred) {
  public static final String PLAYERS = "players";
  public static final String TEAMS = "teams";
  public static final String MAPS = "maps";

  public boolean is(String other) {
    return kind.equals(other);
  }

  /** Returns the ids that it has in a match's report, as a player or as a team. */
  public List<String> rowsIn(SeasonMatch match) {
    List<String> rows = new ArrayList<>(1);
    if (is(PLAYERS)) {
      for (SeasonMatch.Player player : match.players()) {
        if (id.equals(player.id())) {
          rows.add(player.row());
        }
      }
    } else if (is(TEAMS)) {
      for (SeasonMatch.Team team : match.teams()) {
        if (id.equals(team.id())) {
          rows.add(team.row());
        }
      }
    }
    return rows;
  }
}
