package dev.postgame.game.robocup.model.referee;

/** A place in a team. Which robot wears it changes from game to game. 0 is an unknown number. */
public record Jersey(TeamSide side, int number) implements Comparable<Jersey> {
  public static final int HIGHEST = 20;

  public String id() {
    return side.id() + "-" + number;
  }

  @Override
  public int compareTo(Jersey other) {
    return side == other.side ? Integer.compare(number, other.number) : side.compareTo(other.side);
  }
}
