package dev.postgame.game.eve.model;

/** One of the two sides. The fleet is the one that more of the logs are from. */
public enum FightSide {
  FLEET("fleet", "Fleet"),
  OPPONENTS("opponents", "Opponents");

  public final String id;
  public final String title;

  FightSide(String id, String title) {
    this.id = id;
    this.title = title;
  }

  public FightSide other() {
    return this == FLEET ? OPPONENTS : FLEET;
  }
}
