package dev.postgame.season.league;

/** How a match or a series ended for one team. */
public enum Outcome {
  WON,
  DRAWN,
  LOST;

  /** Returns whether two teams of one match have a result between them. Two losers have none. */
  public boolean isDecidedAgainst(Outcome other) {
    return this == DRAWN ? other == DRAWN : other != DRAWN && other != this;
  }
}
