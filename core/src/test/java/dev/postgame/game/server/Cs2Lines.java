package dev.postgame.game.server;

import static dev.postgame.game.server.Script.tag;

import java.util.stream.Stream;

/** Lines that a Counter-Strike 2 server writes, for scripts of two against two. */
final class Cs2Lines {
  static final String CT1 = tag(1, "CT");
  static final String CT2 = tag(2, "CT");
  static final String T3 = tag(3, "TERRORIST");
  static final String T4 = tag(4, "TERRORIST");
  static final String FREEZE = "Starting Freeze period";
  static final String START = "World triggered 'Match_Start' on 'de_test'";
  static final String PLAY = "World triggered 'Round_Start'";
  static final String OVER = over(1, 0);

  private Cs2Lines() {}

  static Script started() {
    Script log = new Script();
    Stream.of(CT1, CT2, T3, T4).forEach(player -> log.add(player + " picked up 'knife'"));
    return log.add(FREEZE, START, PLAY);
  }

  static String hit(String attacker, String victim, int damage, int health) {
    return attacker
        + " [10 -20 30] attacked "
        + victim
        + " [400 500 -60] with 'ak47' (damage '"
        + damage
        + "') (damage_armor '0') (health '"
        + health
        + "') (armor '0') (hitgroup 'chest')";
  }

  static String kill(String killer, String victim) {
    return killer + " [10 -20 30] killed " + victim + " [400 500 -60] with 'ak47'";
  }

  static String suicide(String player) {
    return player + " [1 2 3] committed suicide with 'world'";
  }

  static String win(String side, int ct, int t) {
    return "Team '" + side + "' triggered 'SFUI_Notice_Win' (CT '" + ct + "') (T '" + t + "')";
  }

  static String over(int ct, int t) {
    return "Game Over: competitive  de_test score " + ct + ":" + t + " after 1 min";
  }

  static String[] scoreboard(int nextRound, String... rows) {
    return Stream.concat(
            Stream.of(
                FREEZE,
                "JSON_BEGIN{",
                "'round_number' : '" + nextRound + "',",
                "'fields' : ' accountid, team, kills, deaths,assists, dmg, firstk'"),
            Stream.of(rows).map(row -> "'player_0' : '" + row + "'"))
        .toArray(String[]::new);
  }
}
