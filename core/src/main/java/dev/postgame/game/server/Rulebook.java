package dev.postgame.game.server;

import dev.postgame.analysis.shooter.Rules;
import dev.postgame.engine.Match;

/** What one game's logs mean for the statistics. */
interface Rulebook {
  Sides sides();

  /** Returns whose way of counting this is, for the report. */
  String name();

  /** Returns a player's health at a spawn, or NaN if it is unknown. */
  double health();

  Reading read(ServerLog log);

  /** Attaches the analyses, and notes what the draft lacks for them. */
  void attach(Match match, Rules rules, Draft draft, String file);

  /** Follows the game through one log. */
  interface Reading {
    /** Reads on in a line that begins with this player. */
    void player(Tag player);

    /** Reads any other line. */
    void server();

    /** Meets the end of the log, or of a map. */
    void end();
  }
}
