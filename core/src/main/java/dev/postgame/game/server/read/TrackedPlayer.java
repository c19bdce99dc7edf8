package dev.postgame.game.server.read;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Someone on the server, and how they stand at the line being read. */
public final class TrackedPlayer {
  /** Empty until a line gives their account. */
  public String id;

  public String name = "";

  /** The class last chosen, in a game that has classes. */
  public @Nullable String role;

  /** The round in which they last spawned. */
  @Nullable CandidateRound round;

  /**
   * Whether this is only an older spelling of an account that the log also spells as the game does.
   */
  public boolean respelled;

  public boolean alive;
  public int health;

  /** The health that each opponent has taken from them in this life. */
  public final Map<PlayerMention, Integer> wounds = new LinkedHashMap<>(4);

  TrackedPlayer(String id) {
    this.id = id;
  }

  public boolean isIdentified() {
    return !id.isEmpty();
  }
}
