package dev.postgame.game.homeworld.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of one game's tables. */
public final class FleetColumns {
  static final String SPENDING_CAVEAT = "leaves out research, and may include the starting fleet";

  static final Column RACE =
      Column.of(
          "race",
          "Race",
          Type.TEXT,
          "Inferred from the prefix that most of the fleet's squadrons have.");
  public static final Column SHIP =
      Column.of("ship", "Ship", Type.TEXT, "The ship type. Names compare without case.");
  static final Column SQUADRONS_BUILT =
      Column.of(
          "squadrons_built",
          "Squadrons",
          Type.COUNT,
          "Squadrons built; a ship that flies alone is one. It may include the starting fleet.");
  static final Column SQUADRONS_LOST =
      Column.of(
          "squadrons_lost", "Squadrons lost", Type.COUNT, "Squadrons that were dead at the end.");
  static final Column SHIPS_BUILT =
      Column.of("ships_built", "Ships", Type.COUNT, "The sum of the squadrons' sizes.").secondary();
  static final Column SHIPS_LOST =
      Column.of("ships_lost", "Ships lost", Type.COUNT, "The sum of the dead squadrons' sizes.")
          .secondary();
  static final Column VALUE_BUILT =
      Column.of(
              "value_built",
              "Built",
              Type.AMOUNT,
              "The sum of the cost column. It " + SPENDING_CAVEAT + ".")
          .in("RU");
  static final Column VALUE_SURVIVING =
      Column.of("value_surviving", "Surviving", Type.AMOUNT, "The sum of the cost-if-alive column.")
          .in("RU");
  static final Column VALUE_LOST =
      Column.of("value_lost", "Lost", Type.AMOUNT, "Value built, less value surviving.").in("RU");
  static final Column COST =
      Column.of("mean_cost", "Cost", Type.AMOUNT, "The mean value of a squadron.")
          .in("RU")
          .ratio(VALUE_BUILT, SQUADRONS_BUILT)
          .secondary();
  static final Column LOSS_RATE =
      Column.of(
              "loss_rate",
              "Share lost",
              Type.SHARE,
              "The share of the squadrons that were dead at the end.")
          .ratio(SQUADRONS_LOST, SQUADRONS_BUILT)
          .secondary();
  static final Column UPGRADES =
      Column.of("upgrades", "Upgrades", Type.COUNT, "Research completed; each level counts.");
  static final Column SPENDING_PER_MINUTE =
      Column.of(
              "spending_per_minute",
              "Spending",
              Type.AMOUNT,
              "Value built for each minute of the game. It " + SPENDING_CAVEAT + ".")
          .in("RU/min")
          .totalled(Total.Simple.NONE);
  static final Column UPGRADE =
      Column.of("upgrade", "Upgrade", Type.TEXT, "The research, without its level.");
  static final Column LEVEL =
      Column.of(
              "level",
              "Level",
              Type.COUNT,
              "Inferred from the digits that end the name in the log.")
          .totalled(Total.Simple.NONE);

  static final Table PLAYERS =
      Table.of(
          "players",
          "Players",
          "",
          List.of(
              Columns.ID,
              Columns.NAME,
              Columns.TEAM,
              RACE,
              VALUE_BUILT,
              VALUE_SURVIVING,
              VALUE_LOST,
              SQUADRONS_BUILT,
              SQUADRONS_LOST,
              UPGRADES,
              SPENDING_PER_MINUTE,
              SHIPS_BUILT,
              SHIPS_LOST));
  public static final Table SHIPS =
      Table.of(
          "ships",
          "Ships",
          "",
          List.of(
              Columns.PLAYER,
              SHIP,
              VALUE_BUILT,
              VALUE_SURVIVING,
              VALUE_LOST,
              SQUADRONS_BUILT,
              SQUADRONS_LOST,
              SHIPS_BUILT,
              SHIPS_LOST,
              COST,
              LOSS_RATE));
  public static final Table RESEARCH =
      Table.of("research", "Research", "", List.of(Columns.PLAYER, UPGRADE, LEVEL));

  public static final List<Table> TABLES =
      List.of(
          Table.of("teams", "Teams", "", List.of(Columns.ID, Columns.NAME)),
          PLAYERS,
          SHIPS,
          RESEARCH);

  private FleetColumns() {}

  static Row.Builder row(SquadronTotals totals) {
    return Row.builder()
        .set(SQUADRONS_BUILT, totals.squadronsBuilt())
        .set(SQUADRONS_LOST, totals.squadronsLost())
        .set(SHIPS_BUILT, totals.shipsBuilt())
        .set(SHIPS_LOST, totals.shipsLost())
        .set(VALUE_BUILT, totals.valueBuilt().doubleValue())
        .set(VALUE_SURVIVING, totals.valueSurviving().doubleValue())
        .set(VALUE_LOST, totals.valueLost().doubleValue());
  }

  static Row.Builder shipRow(SquadronTotals totals) {
    double squadrons = (double) totals.squadronsBuilt();
    return row(totals)
        .set(COST, totals.valueBuilt().doubleValue() / squadrons)
        .set(LOSS_RATE, (double) totals.squadronsLost() / squadrons);
  }

  /** Reads back what {@link #row} wrote. */
  public static SquadronTotals totals(Row row) {
    return new SquadronTotals(
        (long) number(row, SQUADRONS_BUILT),
        (long) number(row, SQUADRONS_LOST),
        (long) number(row, SHIPS_BUILT),
        (long) number(row, SHIPS_LOST),
        BigDecimal.valueOf(number(row, VALUE_BUILT)),
        BigDecimal.valueOf(number(row, VALUE_SURVIVING)));
  }

  public static Upgrade upgrade(Row row) {
    Double level = row.number(LEVEL.key());
    return new Upgrade(
        requireNonNull(row.text(UPGRADE.key())), level == null ? null : level.intValue());
  }

  static @Nullable Double perMinute(double value, @Nullable Long ms) {
    return ms == null || ms == 0 ? null : value * 60_000 / ms;
  }

  private static double number(Row row, Column column) {
    return requireNonNull(row.number(column.key()));
  }
}
