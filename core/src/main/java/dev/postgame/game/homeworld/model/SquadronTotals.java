package dev.postgame.game.homeworld.model;

import java.math.BigDecimal;

/** The sum of some squadrons. Values are in RU, and exact. */
public record SquadronTotals(
    long squadronsBuilt,
    long squadronsLost,
    long shipsBuilt,
    long shipsLost,
    BigDecimal valueBuilt,
    BigDecimal valueSurviving) {
  public static final SquadronTotals NONE =
      new SquadronTotals(0, 0, 0, 0, BigDecimal.ZERO, BigDecimal.ZERO);

  public static SquadronTotals of(Squadron squadron, boolean costPerShip) {
    BigDecimal factor = BigDecimal.valueOf(costPerShip ? squadron.size() : 1);
    return new SquadronTotals(
        1,
        squadron.alive() ? 0 : 1,
        squadron.size(),
        squadron.alive() ? 0 : squadron.size(),
        squadron.cost().multiply(factor),
        squadron.costIfAlive().multiply(factor));
  }

  public SquadronTotals plus(SquadronTotals other) {
    return new SquadronTotals(
        squadronsBuilt + other.squadronsBuilt,
        squadronsLost + other.squadronsLost,
        shipsBuilt + other.shipsBuilt,
        shipsLost + other.shipsLost,
        valueBuilt.add(other.valueBuilt),
        valueSurviving.add(other.valueSurviving));
  }

  public BigDecimal valueLost() {
    return valueBuilt.subtract(valueSurviving);
  }
}
