package dev.postgame.game.robocup.model.referee;

import java.util.List;

/** One of the two teams. Home is listed first on the schedule, and stays so all game. */
public enum TeamSide {
  HOME,
  AWAY;

  public static final List<TeamSide> BOTH = List.of(HOME, AWAY);

  public TeamSide opponent() {
    return this == HOME ? AWAY : HOME;
  }

  public String id() {
    return pick("home", "away");
  }

  public <T> T pick(T home, T away) {
    return this == HOME ? home : away;
  }
}
