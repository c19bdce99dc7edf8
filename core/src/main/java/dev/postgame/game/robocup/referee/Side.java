package dev.postgame.game.robocup.referee;

import java.util.List;

/** One of the two teams. Home is listed first on the schedule, and stays so all game. */
public enum Side {
  HOME,
  AWAY;

  public static final List<Side> BOTH = List.of(HOME, AWAY);

  public Side opponent() {
    return this == HOME ? AWAY : HOME;
  }

  public String id() {
    return pick("home", "away");
  }

  public <T> T pick(T home, T away) {
    return this == HOME ? home : away;
  }
}
