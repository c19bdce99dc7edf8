package dev.postgame.report;

import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the players knew, before they began, of how their match would be decided.
 *
 * @param scoreLimit the score that wins, or 0 if none is known
 * @param overtime how much the limit rises whenever both teams are a point short of it
 * @param timeLeft gives the share of the playing time that is left at a time; null if unknown
 */
public record MatchFormat(
    Decider decider, double scoreLimit, double overtime, @Nullable LongToDoubleFunction timeLeft) {
  public static final MatchFormat BY_POINTS = new MatchFormat(Decider.POINTS, 0, 0, null);
  public static final MatchFormat UNPREDICTABLE = new MatchFormat(Decider.OTHER, 0, 0, null);

  /** What decides a match. */
  public enum Decider {
    /** The higher score. */
    POINTS,
    /** The higher score, where each point is an opponent who is out for good. */
    LOSSES,
    /** Something that the log does not show as it happens, or nothing. */
    OTHER
  }

  public static MatchFormat firstTo(double scoreLimit, double overtime) {
    return new MatchFormat(Decider.POINTS, scoreLimit, overtime, null);
  }

  public static MatchFormat lastStanding(int playersPerTeam) {
    return new MatchFormat(Decider.LOSSES, playersPerTeam, 0, null);
  }

  public static MatchFormat timed(LongToDoubleFunction timeLeft) {
    return new MatchFormat(Decider.POINTS, 0, 0, timeLeft);
  }

  /** Like equalling {@link #BY_POINTS}, but the first use of a record's own test is slow. */
  public boolean isUnstated() {
    return decider == Decider.POINTS && scoreLimit == 0 && overtime == 0 && timeLeft == null;
  }
}
