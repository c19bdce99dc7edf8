package dev.postgame.game.server.model;

import dev.postgame.engine.EventKinds;
import java.util.List;

/** The kinds of event that server logs add to the standard ones. */
public final class ServerKinds {
  public static final int ASSIST = EventKinds.MATCH_END + 1;
  public static final int SHOT_HIT = ASSIST + 1;

  /** Damage to someone whom the line does not name. */
  public static final int DAMAGE = ASSIST + 2;

  /** Health taken from an opponent in a round that was then taken back. */
  public static final int ANNULLED_HIT = ASSIST + 3;

  /** Points for a team that did not win the round. */
  public static final int SCORE = ASSIST + 4;

  public static final int BOMB = ASSIST + 5;
  public static final int CHARGE = ASSIST + 6;
  public static final int DROP = ASSIST + 7;
  public static final int CAPTURE = ASSIST + 8;

  /** The name of an objective, as are the next two. */
  public static final String PLANTED = "bomb planted";

  public static final String DEFUSED = "bomb defused";
  public static final String FLAG_CAPTURED = "captured the flag";

  /**
   * The most that a TF2 line counts for, an overhealed heavy's health: a backstab is logged as
   * several times its victim's.
   */
  public static final int MOST_PER_LINE = 450;

  private ServerKinds() {}

  public static void declare(EventKinds kinds) {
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
