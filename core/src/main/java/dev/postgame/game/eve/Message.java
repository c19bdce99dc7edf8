package dev.postgame.game.eve;

import org.jspecify.annotations.Nullable;

/** What a line says. Many lines share one, since they differ in little but time and amount. */
sealed interface Message {
  int NONE = -1;

  /** What delivered a shot. */
  enum Delivery {
    SHIP,
    DRONE,
    BREACHER
  }

  /**
   * A line that was understood.
   *
   * @param source null for the listener, as is {@code target}
   * @param amount or {@link #NONE}
   * @param quality of a hit, from 0 for the worst, or {@link #NONE}
   */
  record Known(
      Action action,
      @Nullable Label source,
      @Nullable Label target,
      int amount,
      @Nullable String weapon,
      Delivery delivery,
      int quality)
      implements Message {}

  /** A line that was not, with the code and the text of the warning that it earns. */
  record Unknown(String code, String reason) implements Message {}
}
