package dev.postgame.game.server.model;

import dev.postgame.analysis.shooter.ShooterColumns;
import dev.postgame.model.Column;
import java.util.List;
import java.util.Map;

/**
 * Counter-Strike's own running totals after a round. They are only ever compared with ours.
 *
 * @param rows by account number, a value for each of {@link #FIELDS}
 */
public record GameScoreboard(int round, long line, Map<Long, List<Integer>> rows) {
  /** A statistic, and the game's name for it. */
  public record Field(String name, Column column) {}

  public static final List<Field> FIELDS =
      List.of(
          new Field("kills", ShooterColumns.KILLS),
          new Field("deaths", ShooterColumns.DEATHS),
          new Field("assists", ShooterColumns.ASSISTS),
          new Field("dmg", ShooterColumns.EFFECTIVE_DAMAGE),
          new Field("firstk", ShooterColumns.OPENING_KILLS));
}
