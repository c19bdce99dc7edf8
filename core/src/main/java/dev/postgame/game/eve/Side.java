package dev.postgame.game.eve;

/** One of the two sides. The fleet is the one that more of the logs are from. */
enum Side {
  FLEET("fleet", "Fleet"),
  OPPONENTS("opponents", "Opponents");

  final String id;
  final String title;

  Side(String id, String title) {
    this.id = id;
    this.title = title;
  }

  Side other() {
    return this == FLEET ? OPPONENTS : FLEET;
  }
}
