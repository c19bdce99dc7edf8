package dev.postgame.game.homeworld;

import java.math.BigDecimal;
import java.util.ArrayList;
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
record Fleet(Map<String, Tally> ships, List<Upgrade> upgrades) {
  Fleet() {
    this(new TreeMap<>(String.CASE_INSENSITIVE_ORDER), new ArrayList<>());
  }

  /** Returns whose fleet is alone the most valuable at the end, or null if nobody's is. */
  static <T> @Nullable T mostValuable(Map<T, Fleet> fleets) {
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

  Tally total() {
    return ships.values().stream().reduce(Tally.NONE, Tally::plus);
  }

  /**
   * Returns the race of most squadrons, then of most value: a captured ship changes nobody's race.
   */
  @Nullable String race() {
    Map<String, Tally> byRace = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    ships.forEach(
        (ship, tally) -> {
          String race = Races.of(ship);
          if (race != null) {
            byRace.merge(race, tally, Tally::plus);
          }
        });
    return byRace.entrySet().stream()
        .max(
            Map.Entry.comparingByValue(
                Comparator.comparingLong(Tally::squadronsBuilt).thenComparing(Tally::valueBuilt)))
        .map(Map.Entry::getKey)
        .orElse(null);
  }
}
