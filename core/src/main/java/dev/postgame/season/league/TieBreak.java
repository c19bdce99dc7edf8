package dev.postgame.season.league;

import java.util.Locale;

/** What parts teams that are level on points. */
public enum TieBreak {
  /** The points from results among the teams that are still level. */
  HEAD_TO_HEAD,
  /** The score for, less the score against. */
  DIFFERENCE,
  /** The score for. */
  SCORED,
  WINS;

  /** Returns its name as it is typed. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
