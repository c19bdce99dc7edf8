package dev.postgame.game.homeworld.statistics;

import static dev.postgame.game.homeworld.statistics.BalanceColumns.AHEAD_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.BUILD_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.FLEETS;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.FOLDER;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.GAMES;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.LONGEST;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.LOWER_QUARTILE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MATCHUP;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEAN;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEAN_COST;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEAN_UPGRADES;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEAN_VALUE_BUILT;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEDIAN;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.RESEARCH_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SHORTEST;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SPENDING_SHARE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SURVIVAL_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.UPPER_QUARTILE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.VALUE_SURVIVAL_RATE;
import static dev.postgame.game.homeworld.statistics.FleetColumns.LEVEL;
import static dev.postgame.game.homeworld.statistics.FleetColumns.RACE;
import static dev.postgame.game.homeworld.statistics.FleetColumns.SHIP;
import static dev.postgame.game.homeworld.statistics.FleetColumns.SPENDING_PER_MINUTE;
import static dev.postgame.game.homeworld.statistics.FleetColumns.SQUADRONS_BUILT;
import static dev.postgame.game.homeworld.statistics.FleetColumns.UPGRADE;
import static dev.postgame.game.homeworld.statistics.FleetColumns.VALUE_BUILT;

import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Lays out the folders' totals: a row for each subject and folder, with the folders together. */
public final class BalanceTables {
  private final Map<String, FolderTotals> folders;

  public BalanceTables(Map<String, FolderTotals> folders) {
    this.folders = folders;
  }

  public Table ships() {
    List<Row> rows = new ArrayList<>();
    for (String name : names(folder -> folder.ships)) {
      addRows(rows, folder -> ship(folder, name));
    }
    return new Table(
        "ships",
        "Ship types",
        "A type's fleets are those of its race, and any other that had one.",
        List.of(
            SHIP,
            FOLDER,
            FLEETS,
            BUILD_RATE,
            SPENDING_SHARE,
            SQUADRONS_BUILT,
            SURVIVAL_RATE,
            MEAN_COST,
            VALUE_BUILT.secondary()),
        rows);
  }

  public Table research() {
    List<Row> rows = new ArrayList<>();
    for (String race : names(folder -> folder.research)) {
      Set<Upgrade> upgrades = new TreeSet<>(Upgrade.ORDER);
      folders
          .values()
          .forEach(folder -> upgrades.addAll(folder.research.getOrDefault(race, Set.of())));
      upgrades.forEach(upgrade -> addRows(rows, folder -> upgrade(folder, race, upgrade)));
    }
    return new Table(
        "research",
        "Research",
        "",
        List.of(UPGRADE, LEVEL, RACE, FOLDER, FLEETS, RESEARCH_RATE),
        rows);
  }

  public Table races() {
    List<Row> rows = new ArrayList<>();
    for (String race : names(folder -> folder.races)) {
      addRows(rows, folder -> side(folder.races, race));
    }
    return new Table(
        "races",
        "Races",
        "Spending " + FleetColumns.SPENDING_CAVEAT + ".",
        List.of(
            RACE,
            FOLDER,
            GAMES,
            FLEETS,
            MEAN_VALUE_BUILT,
            VALUE_SURVIVAL_RATE,
            SPENDING_PER_MINUTE,
            MEAN_UPGRADES),
        rows);
  }

  public Table matchups() {
    List<Row> rows = new ArrayList<>();
    for (String matchup : names(folder -> folder.matchups)) {
      Function<FolderTotals, Map<String, FolderTotals.RaceTotals>> sides =
          folder -> folder.matchups.getOrDefault(matchup, Map.of());
      Set<String> races = names(sides);
      // Where all are of one race, that race is ahead whatever happens.
      for (String race : races) {
        addRows(
            rows,
            folder ->
                side(sides.apply(folder), race)
                    .map(row -> races.size() > 1 ? row : row.set(AHEAD_RATE, null))
                    .map(row -> row.set(MATCHUP, matchup)));
      }
    }
    return new Table(
        "matchups",
        "Match-ups",
        "The log names no winner: to end ahead is to hold the most valuable fleet at the end.",
        List.of(
            MATCHUP,
            RACE,
            FOLDER,
            GAMES,
            AHEAD_RATE,
            VALUE_SURVIVAL_RATE,
            MEAN_VALUE_BUILT,
            SPENDING_PER_MINUTE),
        rows);
  }

  public Table lengths() {
    List<Row> rows = new ArrayList<>();
    addRows(rows, BalanceTables::lengths);
    return new Table(
        "lengths",
        "Game lengths",
        "",
        List.of(FOLDER, GAMES, SHORTEST, LOWER_QUARTILE, MEDIAN, UPPER_QUARTILE, LONGEST, MEAN),
        rows);
  }

  private static Optional<Row.Builder> ship(FolderTotals folder, String name) {
    long fleets = (long) folder.figures.total(FleetFigure.ofShip(BUILD_RATE, name)).denominator();
    SquadronTotals total = folder.ships.getOrDefault(name, SquadronTotals.NONE);
    Row.Builder row =
        Row.builder()
            .set(SHIP, name)
            .set(FLEETS, fleets)
            .set(SQUADRONS_BUILT, total.squadronsBuilt())
            .set(VALUE_BUILT, total.valueBuilt().doubleValue());
    for (Column measure : List.of(BUILD_RATE, SPENDING_SHARE, SURVIVAL_RATE, MEAN_COST)) {
      row.set(measure, folder.figures.total(FleetFigure.ofShip(measure, name)).value());
    }
    return fleets == 0 ? Optional.empty() : Optional.of(row);
  }

  private static Optional<Row.Builder> upgrade(FolderTotals folder, String race, Upgrade upgrade) {
    return Optional.ofNullable(folder.races.get(race))
        .map(
            side ->
                Row.builder()
                    .set(UPGRADE, upgrade.name())
                    .set(LEVEL, upgrade.level())
                    .set(RACE, race)
                    .set(FLEETS, side.fleets)
                    .set(
                        RESEARCH_RATE,
                        folder.figures.total(FleetFigure.ofUpgrade(race, upgrade)).value()));
  }

  private static Optional<Row.Builder> side(
      Map<String, FolderTotals.RaceTotals> sides, String race) {
    return Optional.ofNullable(sides.get(race))
        .map(
            side ->
                Row.builder()
                    .set(RACE, race)
                    .set(GAMES, side.games)
                    .set(FLEETS, side.fleets)
                    .set(AHEAD_RATE, (double) side.gamesAhead / side.games)
                    .set(MEAN_VALUE_BUILT, side.total.valueBuilt().doubleValue() / side.fleets)
                    .set(
                        VALUE_SURVIVAL_RATE,
                        side.total.valueSurviving().doubleValue()
                            / side.total.valueBuilt().doubleValue())
                    .set(SPENDING_PER_MINUTE, FleetColumns.perMinute(side.timedValue, side.timedMs))
                    .set(MEAN_UPGRADES, (double) side.upgrades / side.fleets));
  }

  private static Optional<Row.Builder> lengths(FolderTotals folder) {
    long[] sorted = folder.lengthsMs.stream().mapToLong(Long::longValue).sorted().toArray();
    if (sorted.length == 0) {
      return Optional.empty();
    }
    return Optional.of(
        Row.builder()
            .set(GAMES, sorted.length)
            .set(SHORTEST, quantile(sorted, 0))
            .set(LOWER_QUARTILE, quantile(sorted, 0.25))
            .set(MEDIAN, quantile(sorted, 0.5))
            .set(UPPER_QUARTILE, quantile(sorted, 0.75))
            .set(LONGEST, quantile(sorted, 1))
            .set(MEAN, Math.round(Arrays.stream(sorted).average().orElseThrow())));
  }

  /** Interpolates between neighbours, as a spreadsheet's QUARTILE does. */
  private static long quantile(long[] sorted, double share) {
    double place = share * (sorted.length - 1);
    int below = (int) place;
    return sorted[below]
        + Math.round((place - below) * (sorted[(int) Math.ceil(place)] - sorted[below]));
  }

  /** Returns the names that any folder has in one of its maps. */
  private Set<String> names(Function<FolderTotals, ? extends Map<String, ?>> map) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    folders.values().forEach(folder -> names.addAll(map.apply(folder).keySet()));
    return names;
  }

  private void addRows(List<Row> rows, Function<FolderTotals, Optional<Row.Builder>> rowOf) {
    folders.forEach(
        (label, folder) ->
            rowOf
                .apply(folder)
                .ifPresent(
                    row -> rows.add(row.set(FOLDER, folders.size() > 1 ? label : null).build())));
  }
}
