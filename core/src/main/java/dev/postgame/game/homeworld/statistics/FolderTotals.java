package dev.postgame.game.homeworld.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.Races;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import java.util.ArrayList;
import java.util.Collections;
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

  /** One ship type. Its strangers are the fleets of other races that had it, as by capture. */
  static final class ShipTotals {
    SquadronTotals total = SquadronTotals.NONE;
    long fleets;
    long strangers;
    double strangersSpending;
  }

  final Map<String, ShipTotals> ships = byName();
  final Map<String, RaceTotals> races = byName();
  final Map<String, Map<String, RaceTotals>> matchups = byName();

  /** By race, how many fleets researched each upgrade. */
  final Map<String, Map<Upgrade, Long>> research = byName();

  final List<Long> lengthsMs = new ArrayList<>();
  final RaceTotals everyone = new RaceTotals();

  public void add(Map<String, Fleet> fleets, @Nullable Long durationMs) {
    if (durationMs != null) {
      lengthsMs.add(durationMs);
    }
    everyone.add(List.copyOf(fleets.values()), false, durationMs);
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
          own.forEach(fleet -> add(race, fleet));
        });
  }

  private void add(String race, Fleet fleet) {
    double spending = fleet.total().valueBuilt().doubleValue();
    fleet
        .ships()
        .forEach(
            (name, totals) -> {
              ShipTotals ship = ships.computeIfAbsent(name, unused -> new ShipTotals());
              ship.total = ship.total.plus(totals);
              ship.fleets++;
              String shipsRace = Races.of(name);
              if (shipsRace != null && !shipsRace.equalsIgnoreCase(race)) {
                ship.strangers++;
                ship.strangersSpending += spending;
              }
            });
    Map<Upgrade, Long> counts =
        research.computeIfAbsent(race, unused -> new TreeMap<>(Upgrade.ORDER));
    Set<Upgrade> distinct = new TreeSet<>(Upgrade.ORDER);
    distinct.addAll(fleet.upgrades());
    distinct.forEach(upgrade -> counts.merge(upgrade, 1L, Long::sum));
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
