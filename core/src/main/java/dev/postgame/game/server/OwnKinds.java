package dev.postgame.game.server;

import dev.postgame.engine.Kinds;
import java.util.List;

/** The kinds of event that server logs add to the standard ones. */
final class OwnKinds {
  static final int ASSIST = Kinds.MATCH_END + 1;
  static final int SHOT_HIT = ASSIST + 1;

  /** Damage to someone whom the line does not name. */
  static final int DAMAGE = ASSIST + 2;

  /** Health taken from an opponent in a round that was then taken back. */
  static final int ANNULLED_HIT = ASSIST + 3;

  /** Points for a team that did not win the round. */
  static final int SCORE = ASSIST + 4;

  static final int BOMB = ASSIST + 5;
  static final int CHARGE = ASSIST + 6;
  static final int DROP = ASSIST + 7;
  static final int CAPTURE = ASSIST + 8;

  private OwnKinds() {}

  static void declare(Kinds kinds) {
    List.of(
            "assist",
            "shot_hit",
            "damage",
            "annulled_hit",
            "score",
            "bomb",
            "charge",
            "drop",
            "capture")
        .forEach(kinds::declare);
  }
}
