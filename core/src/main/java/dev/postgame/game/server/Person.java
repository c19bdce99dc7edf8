package dev.postgame.game.server;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Someone on the server, and how they stand at the line being read. */
final class Person {
  final String id;
  String name = "";

  /** The class last chosen, in a game that has classes. */
  @Nullable String role;

  /** The round in which they last spawned. */
  @Nullable Round round;

  /**
   * Whether this is only an older spelling of an account that the log also spells as the game does.
   */
  boolean respelled;

  boolean alive;
  int health;

  /** The health that each opponent has taken from them in this life. */
  final Map<Tag, Integer> wounds = new LinkedHashMap<>(4);

  Person(String id) {
    this.id = id;
  }
}
