package org.example.kart;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.List;

/** All that a race's report has. */
final class KartTables {
  static final Column LAPS = Column.of("laps", "Laps", Type.COUNT, "Laps completed.");
  static final Column COINS = Column.of("coins", "Coins", Type.COUNT, "Coins picked up.");
  static final Column COINS_PER_LAP =
      Column.of("coins_per_lap", "Coins a lap", Type.AMOUNT, "Coins over laps.").ratio(COINS, LAPS);
  static final Column SCORE = Column.of("score", "Score", Type.COUNT, "Drivers who finished.");
  static final Column LAP_TIME =
      Column.of("lap_ms", "Lap time", Type.DURATION, "From line to line.")
          .totalled(Total.Simple.MIN);

  static final Table LAP_TIMES = Table.of("laps", "Laps", "", List.of(Columns.PLAYER, LAP_TIME));
  static final List<Table> ALL =
      List.of(
          Table.of("players", "Players", "", List.of(LAPS, COINS, COINS_PER_LAP)),
          Table.of("teams", "Teams", "", List.of(SCORE, LAPS, COINS)),
          LAP_TIMES);

  private KartTables() {}
}
