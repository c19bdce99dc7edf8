package dev.postgame.game.eve.read;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.ShotSource;
import org.jspecify.annotations.Nullable;

/** What a line says. Many lines share one, since they differ in little but time and amount. */
public sealed interface LogMessage {
  int NONE = CombatEvent.NONE;

  /**
   * A line that was understood.
   *
   * @param source null for the listener, as is {@code target}
   * @param amount or {@link #NONE}
   * @param quality of a hit, from 0 for the worst, or {@link #NONE}
   */
  record Known(
      CombatKind kind,
      @Nullable ShipLabel source,
      @Nullable ShipLabel target,
      int amount,
      @Nullable String weapon,
      ShotSource delivery,
      int quality)
      implements LogMessage {}

  /** A line that was not, with the code and the text of the warning that it earns. */
  record Unknown(String code, String reason) implements LogMessage {}
}
