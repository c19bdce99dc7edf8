package dev.postgame.game.server.read;

import dev.postgame.game.server.model.SideNames;
import org.jspecify.annotations.Nullable;

/**
 * A player as one line names them.
 *
 * @param side 0 or 1, or {@link SideNames#NONE} for a spectator or where the line gives none
 * @param doubtful whether the account was missing or garbled, so that only the name tells who it is
 */
public record PlayerMention(TrackedPlayer person, String name, int side, boolean doubtful) {
  public boolean plays() {
    return side != SideNames.NONE;
  }

  public boolean opposes(PlayerMention other) {
    return plays() && other.plays() && side != other.side;
  }

  /** It is a key for every hit, and a record's own methods are slow until Java optimises them. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PlayerMention that
        && person.equals(that.person)
        && side == that.side
        && doubtful == that.doubtful
        && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return person.hashCode();
  }

  public PlayerMention on(int otherSide) {
    return new PlayerMention(person, name, otherSide, doubtful);
  }
}
