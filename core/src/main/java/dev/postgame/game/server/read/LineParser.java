package dev.postgame.game.server.read;

/** Follows one game through one log. */
public interface LineParser {
  /** Reads on in a line that begins with this player. */
  void player(PlayerMention player);

  /** Reads any other line. */
  void server();

  /** Meets the end of the log, or of a map. */
  void end();
}
