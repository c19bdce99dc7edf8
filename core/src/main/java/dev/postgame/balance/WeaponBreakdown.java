package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shooter's weapons: their share of kills, the table's own ratios, and who wins with them. */
final class WeaponBreakdown {
  static final String KEY = "weapons";
  private static final Column WEAPON =
      Column.of("weapon", "Weapon", Type.TEXT, "The weapon as logged.");
  private static final Column KILLS =
      Column.of("kills", "Kills", Type.COUNT, "Kills of opponents.");
  private static final Column KILL_SHARE =
      Column.of(
          "kill_share", "Share of kills", Type.SHARE, "Its kills over all kills of opponents.");
  private static final Column USERS =
      Column.of(
              "users",
              "Users",
              Type.COUNT,
              "Players who had it in use longer than any other, in matches with a winner.")
          .secondary();
  private static final Column WINS = Column.of("wins", "Wins", Type.COUNT, "Users who won.");
  private static final Column WIN_RATE =
      Column.of(
              "win_rate",
              "Win rate of users",
              Type.SHARE,
              "Of the players who had it in use longer than any other, the share whose team won.")
          .ratio(WINS, USERS);

  private WeaponBreakdown() {}

  static boolean suits(Table table) {
    return table.columns().stream()
        .map(Column::key)
        .toList()
        .containsAll(List.of("weapon", "kills"));
  }

  static Breakdown of(MatchView match, Table weapons) {
    List<FigureFormula> formulas = new ArrayList<>();
    formulas.add(FigureFormula.total(KILLS));
    formulas.add(new FigureFormula(KILL_SHARE, KILLS.key(), FigureFormula.Per.ALL_SUBJECTS));
    weapons.columns().stream()
        .filter(column -> column.total() instanceof Total.Ratio)
        .forEach(column -> formulas.add(FigureFormula.ratio(column)));
    formulas.add(FigureFormula.total(USERS));
    formulas.add(FigureFormula.ratio(WIN_RATE));
    List<Row> rows = new ArrayList<>(weapons.rows());
    String winner = match.report().winner();
    if (winner != null) {
      mainWeapons(weapons)
          .forEach(
              (player, row) ->
                  rows.add(
                      Row.builder()
                          .set(WEAPON, row.text(WEAPON.key()))
                          .set(USERS, 1)
                          .set(WINS, winner.equals(match.teamOf(player)) ? 1 : 0)
                          .build()));
    }
    return Breakdown.by(
        WEAPON,
        new Table(KEY, "Weapons", "", weapons.columns(), rows),
        formulas,
        Breakdown.Kept.ALL);
  }

  /** By time, not by kills: winners kill with more kinds of weapon, so all would seem to win. */
  private static Map<@Nullable String, Row> mainWeapons(Table weapons) {
    Map<@Nullable String, Row> byPlayer = new HashMap<>();
    for (Row row : weapons.rows()) {
      if (timeUsed(row) > 0) {
        byPlayer.merge(
            row.text("player"), row, (one, other) -> timeUsed(other) > timeUsed(one) ? other : one);
      }
    }
    return byPlayer;
  }

  private static double timeUsed(Row row) {
    return Objects.requireNonNullElse(row.number("time_used_ms"), 0.0);
  }
}
