package dev.postgame.model;

import java.util.List;
import java.util.Map;

/**
 * Totals across the matches of a run.
 *
 * @param matches a row a match, in the order of their reports
 * @param games the totals of each game that was met
 * @param problems those that belong to no match, such as a file that could not be read
 */
public record Summary(Table matches, List<GameTotals> games, Problems problems) {
  /**
   * One game's totals.
   *
   * @param tables totals by player and by team, then the game's own tables
   */
  public record GameTotals(
      String game, String title, List<Table> tables, List<Trend> trends, List<MapTotals> maps) {}

  /**
   * How a player's or a team's figures went from match to match.
   *
   * @param table the key of the table of totals that has its row
   * @param values by column key, a point a match; a point's {@code t} is the match's row in {@link
   *     Summary#matches}
   */
  public record Trend(String table, String id, Map<String, List<Chart.Point>> values) {}

  /** The heatmaps of all the matches on one map. A game has those of its first 40 maps. */
  public record MapTotals(String map, int matches, Arena arena, List<Heatmap> heatmaps) {}
}
