package dev.postgame.game.server.read;

import dev.postgame.game.server.model.SideNames;

/**
 * A player as one line names them.
 *
 * @param side 0 or 1, or {@link SideNames#NONE} for a spectator or where the line gives none
 */
public record PlayerMention(TrackedPlayer person, String name, int side) {
  public boolean plays() {
    return side != SideNames.NONE;
  }

  public boolean opposes(PlayerMention other) {
    return plays() && other.plays() && side != other.side;
  }
}
