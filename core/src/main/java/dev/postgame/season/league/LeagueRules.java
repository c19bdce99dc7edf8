package dev.postgame.season.league;

import dev.postgame.report.NumberText;
import java.util.List;
import java.util.stream.Collectors;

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

  public LeagueRules withPoints(double win, double draw, double loss) {
    if (!Double.isFinite(win + draw + loss)) {
      throw new IllegalArgumentException("points must be numbers");
    }
    return new LeagueRules(win, draw, loss, tieBreaks, bySeries);
  }

  public LeagueRules withTieBreaks(List<TieBreak> inTurn) {
    return new LeagueRules(win, draw, loss, inTurn, bySeries);
  }

  public LeagueRules withPointsForSeries() {
    return new LeagueRules(win, draw, loss, tieBreaks, true);
  }

  /** Returns the rules in words. */
  public String describe() {
    String points =
        "Points for each %s: %s for a win, %s for a draw, %s for a loss."
            .formatted(
                bySeries ? "series" : "match",
                NumberText.exact(win),
                NumberText.exact(draw),
                NumberText.exact(loss));
    return tieBreaks.isEmpty()
        ? points
        : points
            + tieBreaks.stream()
                .map(TieBreak::key)
                .collect(Collectors.joining(", ", " Tie-breaks: ", "."));
  }

  /** Rounded, so that totals of fractions such as 0.1 can be level. */
  double points(ResultCounts counts) {
    return Math.round((counts.won() * win + counts.drawn() * draw + counts.lost() * loss) * 1e6)
        / 1e6;
  }
}
