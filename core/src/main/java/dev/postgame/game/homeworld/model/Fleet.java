package dev.postgame.game.homeworld.model;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that one player built and researched in a game.
 *
 * @param ships by type, whose names compare without case
 */
public record Fleet(Map<String, SquadronTotals> ships, List<Upgrade> upgrades) {

  public Fleet {
    Map<String, SquadronTotals> byType = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    byType.putAll(ships);
    ships = Collections.unmodifiableMap(byType);
    upgrades = List.copyOf(upgrades);
  }

  /** Returns whose fleet is alone the most valuable at the end, or null if nobody's is. */
  public static <T> @Nullable T mostValuable(Map<T, Fleet> fleets) {
    T leader = null;
    BigDecimal most = BigDecimal.ZERO;
    for (Map.Entry<T, Fleet> fleet : fleets.entrySet()) {
      BigDecimal value = fleet.getValue().total().valueSurviving();
      if (value.compareTo(most) >= 0) {
        leader = value.compareTo(most) > 0 ? fleet.getKey() : null;
        most = value;
      }
    }
    return leader;
  }

  public SquadronTotals total() {
    return ships.values().stream().reduce(SquadronTotals.NONE, SquadronTotals::plus);
  }

  /**
   * Returns the race of most squadrons, then of most value: a captured ship changes nobody's race.
   */
  public @Nullable String race() {
    Map<String, SquadronTotals> byRace = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    ships.forEach(
        (ship, totals) -> {
          String race = Races.of(ship);
          if (race != null) {
            byRace.merge(race, totals, SquadronTotals::plus);
          }
        });
    return byRace.entrySet().stream()
        .max(
            Map.Entry.comparingByValue(
                Comparator.comparingLong(SquadronTotals::squadronsBuilt)
                    .thenComparing(SquadronTotals::valueBuilt)))
        .map(Map.Entry::getKey)
        .orElse(null);
  }
}
