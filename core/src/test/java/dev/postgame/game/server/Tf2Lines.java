package dev.postgame.game.server;

import static dev.postgame.game.server.Script.tag;

/** Lines that a Team Fortress 2 server writes, for scripts of two against one. */
final class Tf2Lines {
  static final String RED = tag(1, "Red");
  static final String MEDIC = tag(2, "Red");
  static final String BLUE = tag(3, "Blue");
  static final String RED_WINS = "World triggered 'Round_Win' (winner 'Red')";
  static final String BLUE_WINS = RED_WINS.replace("Red", "Blue");
  static final String OVER = "World triggered 'Game_Over' reason 'Reached Win Limit'";

  private Tf2Lines() {}

  static Script started() {
    return new Script()
        .world("Round_Start")
        .add(
            RED + " spawned as 'Scout'", MEDIC + " spawned as 'medic'", BLUE + " spawned as 'spy'");
  }

  static String damage(String attacker, String victim, int amount) {
    return attacker
        + " triggered 'damage' against "
        + victim
        + " (damage '"
        + amount
        + "') (realdamage '1') (weapon 'scattergun')";
  }

  static String kill(String killer, String victim) {
    return killer
        + " killed "
        + victim
        + " with 'scattergun' (attacker_position '1 2 3') (victim_position '4 5 6')";
  }

  static String capture(String side, String player) {
    return "Team '"
        + side
        + "' triggered 'pointcaptured' (cp '2') (cpname 'Mid') (numcappers '1') (player1 "
        + player
        + ") (position1 '1 2 3')";
  }

  /** The kind is current or final. */
  static String[] score(String kind, int red, int blue) {
    return new String[] {
      "Team 'Red' " + kind + " score '" + red + "' with '2' players",
      "Team 'Blue' " + kind + " score '" + blue + "' with '1' players"
    };
  }
}
