package dev.postgame.game.eve.statistics;

import dev.postgame.engine.VisualsBuilder;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.model.Chart;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Charts of damage, repairs and capacitor warfare over time, for each side and each pilot. */
final class RateCharts {
  private static final int LEAST_STEP_SECONDS = 5;
  private static final int MOST_STEPS = 240;
  private static final int MOST_PILOTS = 60;

  /** One line of a chart; {@code who} gives the party that an act counts for. */
  private record Measure(
      String label, Predicate<DraftEvent> counts, Function<DraftEvent, DraftCombatant> who) {}

  private final FightAssembler battle;
  private final List<DraftCombatant> pilots;
  private final long step;
  private final int steps;

  private RateCharts(FightAssembler battle) {
    long seconds = battle.bout().end - battle.bout().start + 1;
    this.battle = battle;
    this.pilots =
        battle.pilots().stream()
            .sorted(Comparator.comparing(pilot -> !pilot.isListener()))
            .limit(MOST_PILOTS)
            .toList();
    this.step = Math.max(LEAST_STEP_SECONDS, (seconds + MOST_STEPS - 1) / MOST_STEPS);
    this.steps = (int) ((seconds + step - 1) / step);
  }

  static void draw(FightAssembler battle, VisualsBuilder visuals) {
    RateCharts rates = new RateCharts(battle);
    Stream.of(
            rates.chart("damage_out", "Damage out", "hp/s", damage(act -> act.source)),
            rates.chart("damage_in", "Damage in", "hp/s", damage(act -> act.target)),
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
    if (battle.pilots().size() > MOST_PILOTS) {
      visuals.note(
          "Charts have lines for "
              + MOST_PILOTS
              + " pilots, those with a log first. The sides' lines count everyone.");
    }
  }

  private static List<Measure> damage(Function<DraftEvent, DraftCombatant> who) {
    return List.of(
        damage("Ship", LogMessage.Delivery.SHIP, who),
        damage("Drones", LogMessage.Delivery.DRONE, who),
        damage("Breacher pods", LogMessage.Delivery.BREACHER, who));
  }

  private static Measure damage(
      String label, LogMessage.Delivery delivery, Function<DraftEvent, DraftCombatant> who) {
    return new Measure(
        label, act -> act.action == CombatKind.DAMAGE && act.message.delivery() == delivery, who);
  }

  private static List<Measure> both(String done, String taken, Predicate<CombatKind> counts) {
    return List.of(
        new Measure(done, act -> counts.test(act.action), act -> act.source),
        new Measure(taken, act -> counts.test(act.action), act -> act.target));
  }

  private Chart chart(String key, String title, String unit, List<Measure> measures) {
    List<Chart.Series> ofSides = new ArrayList<>();
    List<Chart.Series> ofPilots = new ArrayList<>();
    for (Measure measure : measures) {
      Map<FightSide, long[]> bySide = new EnumMap<>(FightSide.class);
      Map<DraftCombatant, long[]> byPilot = new HashMap<>();
      for (DraftEvent act : battle.acts()) {
        DraftCombatant party = measure.who().apply(act);
        if (party.isPilot() && measure.counts().test(act)) {
          add(byPilot, party, act);
          if (party.side != null) {
            add(bySide, party.side, act);
          }
        }
      }
      bySide.forEach(
          (side, sums) ->
              ofSides.add(new Chart.Series(measure.label(), side.id, null, points(sums))));
      for (DraftCombatant pilot : pilots) {
        long[] sums = byPilot.get(pilot);
        if (sums != null) {
          ofPilots.add(new Chart.Series(measure.label(), pilot.sideId(), pilot.name, points(sums)));
        }
      }
    }
    return new Chart(
        key, title, unit, false, Stream.concat(ofSides.stream(), ofPilots.stream()).toList());
  }

  private <K> void add(Map<K, long[]> sums, K key, DraftEvent act) {
    sums.computeIfAbsent(key, unused -> new long[steps])[
            (int) ((act.second - battle.bout().start) / step)] +=
        act.amount;
  }

  private List<Chart.Point> points(long[] sums) {
    return IntStream.range(0, steps)
        .mapToObj(i -> new Chart.Point(i * step * 1000, Math.rint(10.0 * sums[i] / step) / 10))
        .toList();
  }
}
