package dev.postgame.game.server.statistics;

import dev.postgame.analysis.shooter.LogCapabilities;
import dev.postgame.analysis.shooter.ShooterRules;
import dev.postgame.engine.OpenMatch;
import dev.postgame.game.server.model.ServerMatch;
import dev.postgame.model.Table;
import java.util.List;

/** How one game's events are counted. */
public interface CountingRules {
  /** Returns whose way of counting this is, for the report. */
  String name();

  /** Returns a player's health at a spawn, or NaN if it is unknown. */
  double health();

  /** Returns what the fullest log of the game can tell. */
  LogCapabilities capabilities();

  /** Returns the tables that a match has, without rows. */
  default List<Table> tables() {
    return capabilities().tables();
  }

  /** Attaches the analyses, and notes what this log lacks for them. */
  void attach(OpenMatch match, ShooterRules rules, ServerMatch played);
}
