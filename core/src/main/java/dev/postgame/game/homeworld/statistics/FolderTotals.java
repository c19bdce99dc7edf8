package dev.postgame.game.homeworld.statistics;

import static dev.postgame.game.homeworld.statistics.BalanceColumns.BUILD_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.MEAN_COST;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SPENDING_SHARE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SURVIVAL_RATE;
import static java.util.Objects.requireNonNull;

import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.Races;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.statistics.GroupSample;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The games under one path, added up. All its names compare without case. */
public final class FolderTotals {
  /** In place of the race of a fleet whose ships have no prefix. */
  static final String NO_RACE = "Unknown";

  private static final double LEAST_COST = 0.001;

  /** The fleets of one race, in all games or in those of one match-up. */
  static final class RaceTotals {
    SquadronTotals total = SquadronTotals.NONE;
    long games;
    long fleets;
    long upgrades;
    long gamesAhead;
    long timedMs;
    double timedValue;

    private void add(List<Fleet> inOneGame, boolean ahead, @Nullable Long durationMs) {
      games++;
      gamesAhead += ahead ? 1 : 0;
      for (Fleet fleet : inOneGame) {
        SquadronTotals totals = fleet.total();
        fleets++;
        total = total.plus(totals);
        upgrades += fleet.upgrades().size();
        if (durationMs != null && durationMs > 0) {
          timedMs += durationMs;
          timedValue += totals.valueBuilt().doubleValue();
        }
      }
    }
  }

  /** Each ship type's and upgrade's figures, game by game. */
  final GroupSample<FleetFigure> figures = new GroupSample<>(FleetFigure::base);

  final Map<String, SquadronTotals> ships = byName();
  final Map<String, RaceTotals> races = byName();
  final Map<String, Map<String, RaceTotals>> matchups = byName();

  /** By race, the upgrades that any fleet researched. */
  final Map<String, Set<Upgrade>> research = byName();

  private final Map<String, DoubleSummaryStatistics> costs = byName();
  final List<Long> lengthsMs = new ArrayList<>();

  public void add(Map<String, Fleet> fleets, @Nullable Long durationMs) {
    if (durationMs != null) {
      lengthsMs.add(durationMs);
    }
    Map<String, List<Fleet>> byRace = byName();
    fleets
        .values()
        .forEach(
            fleet -> byRace.computeIfAbsent(raceOf(fleet), unused -> new ArrayList<>()).add(fleet));
    String leader = Fleet.mostValuable(fleets);
    String leadingRace = leader == null ? null : raceOf(requireNonNull(fleets.get(leader)));
    Map<String, RaceTotals> matchup = matchups.computeIfAbsent(matchup(byRace), unused -> byName());
    byRace.forEach(
        (race, own) -> {
          for (Map<String, RaceTotals> sides : List.of(races, matchup)) {
            sides
                .computeIfAbsent(race, unused -> new RaceTotals())
                .add(own, race.equalsIgnoreCase(leadingRace), durationMs);
          }
        });
    figures.nextMatch("");
    addBases(null, List.copyOf(fleets.values()));
    byRace.forEach(this::addBases);
    byRace.forEach(this::addResearch);
    Set<String> types = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    fleets.values().forEach(fleet -> types.addAll(fleet.ships().keySet()));
    types.forEach(type -> addShip(type, fleets.values()));
  }

  /** Returns whether some ship type has one cost in all games here, and another in all there. */
  public boolean hasOtherCosts(FolderTotals other) {
    return costs.entrySet().stream()
        .anyMatch(
            own -> {
              DoubleSummaryStatistics theirs = other.costs.get(own.getKey());
              return theirs != null
                  && isFixed(own.getValue())
                  && isFixed(theirs)
                  && Math.abs(own.getValue().getMin() - theirs.getMin()) > LEAST_COST;
            });
  }

  private static boolean isFixed(DoubleSummaryStatistics costs) {
    return costs.getMax() - costs.getMin() < LEAST_COST;
  }

  private void addBases(@Nullable String race, List<Fleet> fleets) {
    figures.addBase(FleetFigure.base(BUILD_RATE, race), fleets.size());
    figures.addBase(FleetFigure.base(SPENDING_SHARE, race), spending(fleets));
  }

  /** A type is rated among the fleets of its race, and any other that had one, as by capture. */
  private void addShip(String type, Collection<Fleet> fleets) {
    String race = Races.of(type);
    List<Fleet> rated =
        fleets.stream()
            .filter(
                fleet ->
                    race == null
                        || race.equalsIgnoreCase(raceOf(fleet))
                        || fleet.ships().containsKey(type))
            .toList();
    List<SquadronTotals> owned =
        rated.stream().map(fleet -> fleet.ships().get(type)).filter(Objects::nonNull).toList();
    SquadronTotals total = owned.stream().reduce(SquadronTotals.NONE, SquadronTotals::plus);
    double value = total.valueBuilt().doubleValue();
    double squadrons = (double) total.squadronsBuilt();
    ships.merge(type, total, SquadronTotals::plus);
    costs.computeIfAbsent(type, unused -> new DoubleSummaryStatistics()).accept(value / squadrons);
    figures.add(FleetFigure.ofShip(BUILD_RATE, type), owned.size(), rated.size());
    figures.add(FleetFigure.ofShip(SPENDING_SHARE, type), value, spending(rated));
    figures.add(
        FleetFigure.ofShip(SURVIVAL_RATE, type),
        squadrons - (double) total.squadronsLost(),
        squadrons);
    figures.add(FleetFigure.ofShip(MEAN_COST, type), value, squadrons);
  }

  private void addResearch(String race, List<Fleet> fleets) {
    Map<Upgrade, Integer> counts = new TreeMap<>(Upgrade.ORDER);
    for (Fleet fleet : fleets) {
      Set<Upgrade> distinct = new TreeSet<>(Upgrade.ORDER);
      distinct.addAll(fleet.upgrades());
      distinct.forEach(upgrade -> counts.merge(upgrade, 1, Integer::sum));
    }
    research.computeIfAbsent(race, unused -> new TreeSet<>(Upgrade.ORDER)).addAll(counts.keySet());
    counts.forEach(
        (upgrade, count) ->
            figures.add(FleetFigure.ofUpgrade(race, upgrade), count, fleets.size()));
  }

  private static double spending(List<Fleet> fleets) {
    return fleets.stream().mapToDouble(fleet -> fleet.total().valueBuilt().doubleValue()).sum();
  }

  static <T> Map<String, T> byName() {
    return new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  }

  private static String raceOf(Fleet fleet) {
    return Objects.requireNonNullElse(fleet.race(), NO_RACE);
  }

  /** A dump names no teams, so "v" stands only between two players. */
  private static String matchup(Map<String, List<Fleet>> byRace) {
    List<String> races = new ArrayList<>();
    byRace.forEach((race, own) -> races.addAll(Collections.nCopies(own.size(), race)));
    return races.size() == 2
        ? String.join(" v ", races)
        : byRace.entrySet().stream()
            .map(race -> race.getValue().size() + " " + race.getKey())
            .collect(Collectors.joining(", "));
  }
}
