package dev.postgame.game.homeworld.read;

import dev.postgame.game.homeworld.model.DumpedGame;
import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.Squadron;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.spi.ProblemLog;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One game, added up as its rows are read. */
public final class DumpBuilder {
  private final boolean costPerShip;
  private final Map<Integer, Map<String, SquadronTotals>> shipsByPlayer = new TreeMap<>();
  private final Map<Integer, List<Upgrade>> upgradesByPlayer = new HashMap<>();
  private final ProblemLog problems = new ProblemLog();
  private @Nullable Long durationMs;
  private long usedRows;
  private int entries;
  private long fingerprint;

  public DumpBuilder(boolean costPerShip) {
    this.costPerShip = costPerShip;
  }

  public void add(Squadron squadron) {
    Map<String, SquadronTotals> ships = shipsOf(squadron.player());
    entries += ships.containsKey(squadron.ship()) ? 0 : 1;
    ships.merge(squadron.ship(), SquadronTotals.of(squadron, costPerShip), SquadronTotals::plus);
    use(
        squadron.player(),
        squadron.ship(),
        squadron.costIfAlive().doubleValue(),
        squadron.cost().doubleValue(),
        squadron.size());
  }

  public void add(int player, Upgrade upgrade) {
    shipsOf(player);
    upgradesByPlayer.computeIfAbsent(player, unused -> new ArrayList<>()).add(upgrade);
    entries++;
    use(player, upgrade.label());
  }

  void durationMs(long durationMs) {
    this.durationMs = durationMs;
  }

  int players() {
    return shipsByPlayer.size();
  }

  ProblemLog problems() {
    return problems;
  }

  long usedRows() {
    return usedRows;
  }

  /** Returns how many ship types and upgrades the fleets hold between them. */
  int entries() {
    return entries;
  }

  public DumpedGame build() {
    Map<Integer, Fleet> fleets = new TreeMap<>();
    shipsByPlayer.forEach(
        (player, ships) ->
            fleets.put(player, new Fleet(ships, upgradesByPlayer.getOrDefault(player, List.of()))));
    return new DumpedGame(
        Collections.unmodifiableMap(fleets),
        durationMs,
        costPerShip,
        usedRows,
        problems.skipped(),
        problems.problems(),
        new MatchIdentity(
            Set.of(durationMs + ":" + usedRows + ":" + Long.toHexString(fingerprint)),
            MatchIdentity.Proof.NONE));
  }

  private Map<String, SquadronTotals> shipsOf(int player) {
    return shipsByPlayer.computeIfAbsent(
        player, unused -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
  }

  private void use(int player, String name, double... numbers) {
    usedRows++;
    long hash = mix(player, name.toLowerCase(Locale.ROOT).hashCode());
    for (double number : numbers) {
      hash = mix(hash, Double.doubleToLongBits(number));
    }
    fingerprint += hash;
  }

  /** Scatters the bits, so that changes in two rows do not cancel out in their sum. */
  private static long mix(long hash, long value) {
    return new SplittableRandom(hash * 31 + value).nextLong();
  }
}
