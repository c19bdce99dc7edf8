package dev.postgame.game.homeworld;

import java.math.BigDecimal;

/** The sum of some squadrons. Values are in RU, and exact. */
record Tally(
    long squadronsBuilt,
    long squadronsLost,
    long shipsBuilt,
    long shipsLost,
    BigDecimal valueBuilt,
    BigDecimal valueSurviving) {
  static final Tally NONE = new Tally(0, 0, 0, 0, BigDecimal.ZERO, BigDecimal.ZERO);

  static Tally of(Squadron squadron, boolean costPerShip) {
    BigDecimal factor = BigDecimal.valueOf(costPerShip ? squadron.size() : 1);
    return new Tally(
        1,
        squadron.alive() ? 0 : 1,
        squadron.size(),
        squadron.alive() ? 0 : squadron.size(),
        squadron.cost().multiply(factor),
        squadron.costIfAlive().multiply(factor));
  }

  Tally plus(Tally other) {
    return new Tally(
        squadronsBuilt + other.squadronsBuilt,
        squadronsLost + other.squadronsLost,
        shipsBuilt + other.shipsBuilt,
        shipsLost + other.shipsLost,
        valueBuilt.add(other.valueBuilt),
        valueSurviving.add(other.valueSurviving));
  }

  BigDecimal valueLost() {
    return valueBuilt.subtract(valueSurviving);
  }
}
