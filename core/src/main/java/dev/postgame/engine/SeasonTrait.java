package dev.postgame.engine;

import dev.postgame.spi.Game;

/** What must be known of a built-in game, and cannot be seen in its reports. */
public enum SeasonTrait {
  /** A team's id in a report is the side on which it played, or began. */
  TEAM_IDS_ARE_SIDES,
  /** Each half of a match is logged as a match. */
  HALVES_IN_OWN_LOGS,
  /** No log states the winner, so level scores mean that it is not known. */
  WINNERS_INFERRED,
  /** Its logs grow during a match, and it reads and marks their excerpts. */
  LOGGED_IN_PLAY,
  /** Any of its logs may join any match at any time, so the recent ones are read together. */
  LOGS_JOIN_BY_TIME;

  public boolean isOf(Game game) {
    return game instanceof BuiltInGame builtIn && builtIn.traits().contains(this);
  }
}
