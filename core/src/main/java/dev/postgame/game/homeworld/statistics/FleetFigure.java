package dev.postgame.game.homeworld.statistics;

import static dev.postgame.game.homeworld.statistics.BalanceColumns.BUILD_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.RESEARCH_RATE;
import static dev.postgame.game.homeworld.statistics.BalanceColumns.SPENDING_SHARE;

import dev.postgame.game.homeworld.model.Races;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.model.Column;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A ship type's or an upgrade's rate or cost. Its names are in lower case.
 *
 * @param race that of the fleets among which it is rated; null for all fleets
 */
record FleetFigure(Column measure, String subject, @Nullable String race) {
  static FleetFigure ofShip(Column measure, String ship) {
    return of(measure, ship, Races.of(ship));
  }

  static FleetFigure ofUpgrade(String race, Upgrade upgrade) {
    return of(RESEARCH_RATE, upgrade.label(), race);
  }

  /** Returns what stands for a race's fleets, or with {@code SPENDING_SHARE} its spending. */
  static FleetFigure base(Column measure, @Nullable String race) {
    return of(measure, "", race);
  }

  /** Returns what it is out of in a game that does not have its subject. */
  @Nullable FleetFigure base() {
    if (measure.equals(BUILD_RATE) || measure.equals(RESEARCH_RATE)) {
      return base(BUILD_RATE, race);
    }
    return measure.equals(SPENDING_SHARE) ? base(SPENDING_SHARE, race) : null;
  }

  private static FleetFigure of(Column measure, String subject, @Nullable String race) {
    return new FleetFigure(
        measure,
        subject.toLowerCase(Locale.ROOT),
        race == null ? null : race.toLowerCase(Locale.ROOT));
  }
}
