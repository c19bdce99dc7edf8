package dev.postgame.game.eve.model;

/**
 * A ship's loss, which no log states outright.
 *
 * @param file where the line that it is inferred from is, as is {@code line}
 */
public record Death(Combatant victim, long second, Basis basis, String file, long line) {
  /** How far back a death is explained. */
  public static final int RECAP_SECONDS = 20;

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
