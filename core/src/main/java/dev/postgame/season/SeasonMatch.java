package dev.postgame.season;

import dev.postgame.season.league.Outcome;
import dev.postgame.season.league.TeamResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a season keeps of a report.
 *
 * @param number how many reports, of any game, the builder had been given before this one
 * @param series the name that a tag or a correction gives it; inferred ones are in {@link
 *     Season#series}
 * @param practice whether the log marks it as one, so that it has no outcomes
 * @param corrections what was corrected, in words
 */
public record SeasonMatch(
    int number,
    String id,
    @Nullable Instant startedAt,
    @Nullable Long durationMs,
    @Nullable String map,
    List<Team> teams,
    List<Player> players,
    @Nullable StatedSeries series,
    boolean practice,
    boolean winnerCorrected,
    List<String> corrections) {

  /**
   * A row of the report's teams.
   *
   * @param row its id in the report
   * @param id its id in the season, or null if it has neither a name nor players to be known by
   * @param inferred whether it was known by its players
   * @param side such as {@code home}, or null if the log has none
   * @param outcome null if the result is not known
   */
  public record Team(
      String row,
      @Nullable String id,
      String name,
      boolean inferred,
      @Nullable String side,
      @Nullable Double score,
      @Nullable Outcome outcome) {
    Team knownAs(String id, String name) {
      return new Team(row, id, name, true, side, score, outcome);
    }
  }

  /**
   * A row of the report's players. Those who cannot be known from match to match are left out.
   *
   * @param row its id in the report
   * @param id its id in the season
   * @param teamRow the {@link Team#row} of its team
   */
  public record Player(String row, String id, String name, @Nullable String teamRow) {}

  /** A series' name, and where it comes from. */
  public record StatedSeries(String name, MatchSeries.Origin origin) {}

  public List<Player> playersOf(Team team) {
    return players.stream().filter(player -> team.row.equals(player.teamRow)).toList();
  }

  /**
   * Returns the result for each team that is known, or nothing if there is no result or no
   * opponent.
   */
  public List<TeamResult> results() {
    List<TeamResult> results = new ArrayList<>();
    for (Team team : teams) {
      if (team.id != null && team.outcome != null) {
        results.add(new TeamResult(team.id, team.outcome, team.score));
      }
    }
    return results.size() > 1 ? results : List.of();
  }

  SeasonMatch withTeams(List<Team> known) {
    return new SeasonMatch(
        number,
        id,
        startedAt,
        durationMs,
        map,
        List.copyOf(known),
        players,
        series,
        practice,
        winnerCorrected,
        corrections);
  }
}
