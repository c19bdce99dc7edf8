package dev.postgame.game.server.model;

import dev.postgame.engine.Roster;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.MatchStart;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A match from a server's log, with teams in place of its sides.
 *
 * @param loggedKinds the kinds of event that some line stated
 * @param scoreboards the game's own, by the number of rounds here that came before each
 * @param winner a team's number or {@link Roster#NONE}, where the score here does not decide it
 */
public record ServerMatch(
    MatchStart start,
    LogFiles files,
    MatchIdentity identity,
    List<Team> teams,
    List<Player> players,
    ServerEvents events,
    Set<Integer> loggedKinds,
    Map<Integer, GameScoreboard> scoreboards,
    OptionalInt winner,
    Extent extent) {
  public record Team(String id, String name) {}

  /** A player, with the number of their first team. */
  public record Player(String id, String name, int team) {}

  /** A completed round that a restored backup took back. */
  public record AnnulledRound(int number, long line) {}

  /**
   * How much of the match the log holds.
   *
   * @param partial whether the log begins after the match did
   * @param over whether it was played to the end
   */
  public record Extent(
      long firstLine,
      long lastLine,
      long durationMs,
      long eventsRead,
      long rounds,
      boolean partial,
      boolean over,
      long pausedMs,
      List<ClockJump> jumps,
      List<AnnulledRound> annulled) {}

  public boolean has(int kind) {
    return loggedKinds.contains(kind);
  }

  /** Returns the name of the file in which it begins. */
  public String file() {
    return files.name(extent.firstLine());
  }
}
