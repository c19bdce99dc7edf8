package dev.postgame.analysis;

import dev.postgame.model.Column;
import dev.postgame.model.Total;

/** Columns that a game's players table may declare. The match's story fills them. */
public final class SwingColumns {
  public static final Column SWING =
      Column.of(
              "swing",
              "Swing",
              Column.Type.SHARE,
              "The chance to win the match that the player's kills, damage and objectives added, less what their deaths cost.")
          .totalled(Total.Simple.SUM);
  public static final Column ROUND_SWING =
      Column.of(
              "round_swing",
              "Round swing",
              Column.Type.AMOUNT,
              "Likewise of the chance to win each round, added up: 1 is a whole round.")
          .secondary();

  private SwingColumns() {}
}
