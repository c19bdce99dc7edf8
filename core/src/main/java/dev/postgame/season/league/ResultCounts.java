package dev.postgame.season.league;

import org.jspecify.annotations.Nullable;

/** Results added up. A score is null if no result had one. */
public record ResultCounts(
    int won, int drawn, int lost, @Nullable Double scoreFor, @Nullable Double scoreAgainst) {
  public static final ResultCounts NONE = new ResultCounts(0, 0, 0, null, null);

  public static ResultCounts of(
      Outcome outcome, @Nullable Double scoreFor, @Nullable Double scoreAgainst) {
    return new ResultCounts(
        outcome == Outcome.WON ? 1 : 0,
        outcome == Outcome.DRAWN ? 1 : 0,
        outcome == Outcome.LOST ? 1 : 0,
        scoreFor,
        scoreAgainst);
  }

  public int played() {
    return won + drawn + lost;
  }

  public ResultCounts plus(ResultCounts other) {
    return new ResultCounts(
        won + other.won,
        drawn + other.drawn,
        lost + other.lost,
        sum(scoreFor, other.scoreFor),
        sum(scoreAgainst, other.scoreAgainst));
  }

  private static @Nullable Double sum(@Nullable Double a, @Nullable Double b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    return a + b;
  }
}
