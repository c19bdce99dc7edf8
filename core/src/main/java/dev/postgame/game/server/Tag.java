package dev.postgame.game.server;

/**
 * A player as one line names them.
 *
 * @param side 0 or 1, or {@link Sides#NONE} for a spectator or where the line gives none
 */
record Tag(Person person, String name, int side) {
  boolean plays() {
    return side != Sides.NONE;
  }

  boolean opposes(Tag other) {
    return plays() && other.plays() && side != other.side;
  }
}
