package dev.postgame.game.homeworld.read;

import dev.postgame.engine.Identity;
import dev.postgame.engine.ProblemLog;
import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.Squadron;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One game, added up as its rows are read. */
public final class DumpBuilder {
  private final boolean costPerShip;
  private final Map<Integer, Fleet> fleets = new TreeMap<>();
  private final ProblemLog problems = new ProblemLog();
  private @Nullable Long durationMs;
  private long usedRows;
  private long skippedRows;
  private int entries;
  private long fingerprint;

  public DumpBuilder(boolean costPerShip) {
    this.costPerShip = costPerShip;
  }

  public void add(Squadron squadron) {
    Map<String, SquadronTotals> ships = fleet(squadron.player()).ships();
    entries += ships.containsKey(squadron.ship()) ? 0 : 1;
    ships.merge(squadron.ship(), SquadronTotals.of(squadron, costPerShip), SquadronTotals::plus);
    use(
        squadron.player(),
        squadron.ship(),
        squadron.costIfAlive().doubleValue(),
        squadron.cost().doubleValue(),
        squadron.size());
  }

  void add(int player, Upgrade upgrade) {
    fleet(player).upgrades().add(upgrade);
    entries++;
    use(player, upgrade.label());
  }

  void countSkippedRow() {
    skippedRows++;
  }

  void durationMs(long durationMs) {
    this.durationMs = durationMs;
  }

  public @Nullable Long durationMs() {
    return durationMs;
  }

  public boolean costPerShip() {
    return costPerShip;
  }

  /** Returns the fleets by player id, in order. */
  public Map<Integer, Fleet> fleets() {
    return fleets;
  }

  public ProblemLog problems() {
    return problems;
  }

  public long usedRows() {
    return usedRows;
  }

  public long skippedRows() {
    return skippedRows;
  }

  /** Returns how many ship types and upgrades the fleets hold between them. */
  int entries() {
    return entries;
  }

  /** Rests on the rows' values, in any order, so a spreadsheet's copy is the same match. */
  public Identity identity() {
    return new Identity(
        Set.of(durationMs + ":" + usedRows + ":" + Long.toHexString(fingerprint)),
        Identity.Proof.NONE);
  }

  private Fleet fleet(int player) {
    return fleets.computeIfAbsent(player, unused -> new Fleet());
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
