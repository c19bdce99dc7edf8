package dev.postgame.season.league;

import java.util.List;

/**
 * How a table is ranked.
 *
 * @param bySeries whether a series earns the points, and not each of its matches
 */
public record LeagueRules(
    double win, double draw, double loss, List<TieBreak> tieBreaks, boolean bySeries) {
  public static final LeagueRules DEFAULT =
      new LeagueRules(
          3, 1, 0, List.of(TieBreak.HEAD_TO_HEAD, TieBreak.DIFFERENCE, TieBreak.SCORED), false);

  public LeagueRules {
    tieBreaks = List.copyOf(tieBreaks);
  }

  /** Rounded, so that totals of fractions such as 0.1 can be level. */
  double points(ResultCounts counts) {
    return Math.rint((counts.won() * win + counts.drawn() * draw + counts.lost() * loss) * 1e6)
        / 1e6;
  }
}
