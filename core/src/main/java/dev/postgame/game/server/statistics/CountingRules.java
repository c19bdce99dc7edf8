package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.Match;
import dev.postgame.game.server.model.SideNames;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.PlayerMention;
import dev.postgame.game.server.read.ServerLogReader;

/** What one game's logs mean for the statistics. */
public interface CountingRules {
  SideNames sides();

  /** Returns whose way of counting this is, for the report. */
  String name();

  /** Returns a player's health at a spawn, or NaN if it is unknown. */
  double health();

  Reading read(ServerLogReader log);

  /** Attaches the analyses, and notes what the draft lacks for them. */
  void attach(Match match, ShooterRules rules, CandidateMatch draft, String file);

  /** Follows the game through one log. */
  interface Reading {
    /** Reads on in a line that begins with this player. */
    void player(PlayerMention player);

    /** Reads any other line. */
    void server();

    /** Meets the end of the log, or of a map. */
    void end();
  }
}
