package dev.postgame.game.eve;

/**
 * A ship's loss, which no log states outright.
 *
 * @param evidence the line that it is inferred from
 */
record Death(Party victim, long second, Basis basis, Act evidence) {
  /** What a death is inferred from, surest first. */
  enum Basis {
    EXPLOSION("the target began to explode"),
    CAPSULE("seen in a capsule afterwards"),
    SILENCE("silent after heavy damage");

    final String text;

    Basis(String text) {
      this.text = text;
    }
  }
}
