package dev.postgame.game.eve.model;

import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;

/**
 * A ship's loss, which no log states outright.
 *
 * @param evidence the line that it is inferred from
 */
public record Death(DraftCombatant victim, long second, Basis basis, DraftEvent evidence) {
  /** What a death is inferred from, surest first. */
  public enum Basis {
    EXPLOSION("the target began to explode"),
    CAPSULE("seen in a capsule afterwards"),
    SILENCE("silent after heavy damage");

    public final String text;

    Basis(String text) {
      this.text = text;
    }
  }
}
