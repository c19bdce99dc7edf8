package dev.postgame.engine;

import java.util.ArrayList;
import java.util.List;

/**
 * The kinds of event in a match, as small integers. The standard ones mean what they do in the
 * replay format, and shared analyses act on them; a game declares its own after them.
 */
public final class EventKinds {
  public static final int SPAWN = 0;
  public static final int MOVE = 1;
  public static final int SHOT = 2;
  public static final int HIT = 3;
  public static final int HEAL = 4;
  public static final int KILL = 5;
  public static final int OBJECTIVE = 6;
  public static final int JOIN = 7;
  public static final int LEAVE = 8;
  public static final int ROUND_START = 9;
  public static final int ROUND_END = 10;
  public static final int MATCH_END = 11;

  public static final List<String> STANDARD =
      List.of(
          "spawn",
          "move",
          "shot",
          "hit",
          "heal",
          "kill",
          "objective",
          "join",
          "leave",
          "round_start",
          "round_end",
          "match_end");

  private final List<String> names = new ArrayList<>(STANDARD);

  /** Returns the number of the kind with this snake_case name, declaring it if it is new. */
  public int declare(String name) {
    if (!names.contains(name)) {
      names.add(name);
    }
    return names.indexOf(name);
  }

  public String name(int kind) {
    return names.get(kind);
  }

  public int size() {
    return names.size();
  }
}
