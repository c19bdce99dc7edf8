package dev.postgame.game.eve.statistics;

import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.ShotSource;
import dev.postgame.model.Chart;
import dev.postgame.report.VisualsBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Charts of damage, repairs and capacitor warfare over time, for each side and each pilot. */
final class RateCharts {
  private static final int LEAST_STEP_SECONDS = 5;
  private static final int MOST_STEPS = 240;
  private static final int MOST_PILOTS = 60;

  /** One line of a chart; {@code who} gives the combatant that an event counts for. */
  private record Measure(
      String label, Predicate<CombatEvent> counts, Function<CombatEvent, Combatant> who) {}

  private final Fight fight;
  private final List<Combatant> pilots;
  private final long step;
  private final int steps;

  private RateCharts(Fight fight) {
    long seconds = fight.window().end() - fight.window().start() + 1;
    this.fight = fight;
    this.pilots =
        fight.pilots().stream()
            .sorted(Comparator.comparing(pilot -> !pilot.isListener()))
            .limit(MOST_PILOTS)
            .toList();
    this.step = Math.max(LEAST_STEP_SECONDS, (seconds + MOST_STEPS - 1) / MOST_STEPS);
    this.steps = (int) ((seconds + step - 1) / step);
  }

  static void draw(Fight fight, VisualsBuilder visuals) {
    RateCharts rates = new RateCharts(fight);
    Stream.of(
            rates.chart("damage_out", "Damage out", "hp/s", damage(event -> event.source())),
            rates.chart("damage_in", "Damage in", "hp/s", damage(event -> event.target())),
            rates.chart(
                "repairs", "Repairs", "hp/s", both("Given", "Received", CombatKind::isRepair)),
            rates.chart(
                "capacitor",
                "Capacitor warfare",
                "GJ/s",
                Stream.of(
                        both("Neutralized", "Lost to neuts", CombatKind.NEUT::equals),
                        both("Drained", "Lost to nos", CombatKind.NOS::equals),
                        both("Given", "Received", CombatKind.CAPACITOR::equals))
                    .flatMap(List::stream)
                    .toList()))
        .filter(chart -> !chart.series().isEmpty())
        .forEach(visuals::add);
    if (fight.pilots().size() > MOST_PILOTS) {
      visuals.note(
          "Charts have lines for "
              + MOST_PILOTS
              + " pilots, those with a log first. The sides' lines count everyone.");
    }
  }

  private static List<Measure> damage(Function<CombatEvent, Combatant> who) {
    return List.of(
        damage("Ship", ShotSource.SHIP, who),
        damage("Drones", ShotSource.DRONE, who),
        damage("Breacher pods", ShotSource.BREACHER, who));
  }

  private static Measure damage(
      String label, ShotSource delivery, Function<CombatEvent, Combatant> who) {
    return new Measure(
        label, event -> event.kind() == CombatKind.DAMAGE && event.delivery() == delivery, who);
  }

  private static List<Measure> both(String done, String taken, Predicate<CombatKind> counts) {
    return List.of(
        new Measure(done, event -> counts.test(event.kind()), event -> event.source()),
        new Measure(taken, event -> counts.test(event.kind()), event -> event.target()));
  }

  private Chart chart(String key, String title, String unit, List<Measure> measures) {
    List<Chart.Series> ofSides = new ArrayList<>();
    List<Chart.Series> ofPilots = new ArrayList<>();
    for (Measure measure : measures) {
      Map<FightSide, long[]> bySide = new EnumMap<>(FightSide.class);
      Map<Combatant, long[]> byPilot = new HashMap<>();
      for (CombatEvent event : fight.events()) {
        Combatant combatant = measure.who().apply(event);
        if (combatant.isPilot() && measure.counts().test(event)) {
          add(byPilot, combatant, event);
          if (combatant.side() != null) {
            add(bySide, combatant.side(), event);
          }
        }
      }
      bySide.forEach(
          (side, sums) ->
              ofSides.add(
                  new Chart.Series(
                      measure.label(), side.id, null, points(sums, this::isAnyoneLogged))));
      for (Combatant pilot : pilots) {
        long[] sums = byPilot.get(pilot);
        if (sums != null) {
          ofPilots.add(
              new Chart.Series(
                  measure.label(),
                  pilot.sideId(),
                  pilot.name(),
                  points(sums, second -> isLogged(pilot, second))));
        }
      }
    }
    return new Chart(
        key, title, unit, false, Stream.concat(ofSides.stream(), ofPilots.stream()).toList());
  }

  private <K> void add(Map<K, long[]> sums, K key, CombatEvent event) {
    sums.computeIfAbsent(key, unused -> new long[steps])[
            (int) ((event.second() - fight.window().start()) / step)] +=
        event.amount();
  }

  private boolean isAnyoneLogged(long second) {
    return pilots.stream().anyMatch(pilot -> pilot.isLoggedAt(second));
  }

  private boolean isLogged(Combatant pilot, long second) {
    Death death = fight.deathOf(pilot);
    return pilot.isLoggedAt(second) && (death == null || second <= death.second());
  }

  /** A step with no line in it is 0 only if a log would have had one. */
  private List<Chart.Point> points(long[] sums, LongPredicate logged) {
    return IntStream.range(0, steps)
        .mapToObj(
            i ->
                new Chart.Point(
                    i * step * 1000,
                    sums[i] == 0 && !logged.test(fight.window().start() + i * step)
                        ? null
                        : Math.rint(10.0 * sums[i] / step) / 10))
        .toList();
  }
}
