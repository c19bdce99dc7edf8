package dev.postgame.game.eve.statistics;

import dev.postgame.analysis.SeriesRecorder;
import dev.postgame.engine.BinarySearch;
import dev.postgame.game.eve.model.CombatEvent;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Death;
import dev.postgame.game.eve.model.EveTime;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.game.eve.model.ShotSource;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.spi.Columns;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How well one side kept its fire on one target, and how fast its pilots followed a switch. */
final class FocusFire {
  private static final int INTERVAL_SECONDS = 10;
  private static final int CHART_POINTS = 600;
  private static final Column TARGET =
      Column.of("target", "New target", Column.Type.PLAYER, "Who became the side's main target.");
  private static final Column DELAY =
      Column.of(
              "delay_ms",
              "Delay",
              Column.Type.DURATION,
              "From the side's first shot at the target to this pilot's; unknown if they fired only at others.")
          .totalled(Total.Simple.NONE);

  static final Table TABLE =
      Table.of(
          "switches",
          "Target switches",
          "Each change of a side's main target, and how soon each pilot who was firing followed.",
          List.of(EveColumns.TIME, Columns.TEAM, TARGET, Columns.PLAYER, DELAY));

  /**
   * Ten seconds of the side's shots, and who took the most damage from them. The death of that
   * target parts them into two intervals with the same start.
   */
  private record Interval(long start, List<CombatEvent> shots, Combatant main) {
    static Interval of(long start, List<CombatEvent> shots) {
      Map<Combatant, Long> damage = new LinkedHashMap<>();
      shots.forEach(
          shot -> damage.merge(shot.target(), (long) Math.max(0, shot.amount()), Long::sum));
      return new Interval(
          start, shots, Collections.max(damage.entrySet(), Map.Entry.comparingByValue()).getKey());
    }
  }

  private static final class Figures {
    long onMain;
    long damage;
    final List<Long> delays = new ArrayList<>();

    void add(CombatEvent hit, Combatant main) {
      damage += hit.amount();
      onMain += hit.target().equals(main) ? hit.amount() : 0;
    }

    double share() {
      return (double) onMain / damage;
    }
  }

  private final FightSide side;
  private final FightWindow window;
  private final Figures whole = new Figures();
  private final Map<Combatant, Figures> byPilot = new HashMap<>();
  private final SeriesRecorder shares = new SeriesRecorder(CHART_POINTS);
  private final List<Row> switches = new ArrayList<>();
  private final List<Moment> moments = new ArrayList<>();

  FocusFire(Fight fight, FightSide side) {
    this.side = side;
    this.window = fight.window();
    // A breacher pod goes on hurting its target, whatever its pilot does.
    List<CombatEvent> shots =
        fight.events().stream()
            .filter(
                event ->
                    event.kind().family == CombatKind.Family.SHOT
                        && event.source().side() == side
                        && event.source().opposes(event.target())
                        && event.delivery() != ShotSource.BREACHER)
            .toList();
    if (shots.stream().map(shot -> shot.source()).distinct().limit(2).count() == 2) {
      List<Interval> intervals = intervals(shots, lastShots(shots, fight.deaths()));
      measure(intervals);
      findSwitches(intervals);
    }
  }

  static Table table(Collection<FocusFire> sides) {
    return TABLE.withRows(sides.stream().flatMap(focus -> focus.switches.stream()).toList());
  }

  Chart.Series series() {
    return new Chart.Series("", side.id, null, shares.points());
  }

  List<Moment> moments() {
    return moments;
  }

  /** Fills in a pilot's row, or the side's if the pilot is null. */
  void fill(@Nullable Combatant pilot, Row.Builder row) {
    Figures figures = pilot == null ? whole : figures(pilot);
    row.set(EveColumns.FOCUS, figures.share())
        .set(EveColumns.SWITCH_DELAY, EveColumns.median(figures.delays));
  }

  /**
   * Returns the last shot at each ship that died, in order. Other logs may stamp it a little late.
   */
  private static List<CombatEvent> lastShots(List<CombatEvent> shots, List<Death> deaths) {
    Map<Combatant, Long> diedAt = new HashMap<>();
    deaths.forEach(death -> diedAt.put(death.victim(), death.second()));
    Map<Combatant, CombatEvent> last = new LinkedHashMap<>();
    for (CombatEvent shot : shots) {
      Long died = diedAt.get(shot.target());
      if (died != null && shot.second() <= died + EveTime.SKEW_SECONDS) {
        last.put(shot.target(), shot);
      }
    }
    return last.values().stream().sorted(Comparator.comparingLong(CombatEvent::second)).toList();
  }

  private List<Interval> intervals(List<CombatEvent> shots, List<CombatEvent> lastShots) {
    List<Interval> intervals = new ArrayList<>();
    Deque<CombatEvent> kills = new ArrayDeque<>(lastShots);
    for (int from = 0; from < shots.size(); ) {
      long start =
          shots.get(from).second() - (shots.get(from).second() - window.start()) % INTERVAL_SECONDS;
      int to = BinarySearch.first(shots, shot -> shot.second() >= start + INTERVAL_SECONDS);
      List<CombatEvent> rest = shots.subList(from, to);
      while (!kills.isEmpty() && kills.getFirst().second() < start + INTERVAL_SECONDS) {
        CombatEvent kill = kills.removeFirst();
        Predicate<CombatEvent> isEarlier =
            shot -> shot.second() < kill.second() || shot.target().equals(kill.target());
        List<CombatEvent> earlier = rest.stream().filter(isEarlier).toList();
        if (!earlier.isEmpty() && Interval.of(start, earlier).main().equals(kill.target())) {
          intervals.add(new Interval(start, earlier, kill.target()));
          rest = rest.stream().filter(isEarlier.negate()).toList();
        }
      }
      if (!rest.isEmpty()) {
        intervals.add(Interval.of(start, rest));
      }
      from = to;
    }
    return intervals;
  }

  private void measure(List<Interval> intervals) {
    Map<Long, Figures> byStart = new LinkedHashMap<>();
    for (Interval interval : intervals) {
      Figures now = byStart.computeIfAbsent(interval.start(), unused -> new Figures());
      for (CombatEvent shot : interval.shots()) {
        if (shot.kind() == CombatKind.DAMAGE) {
          now.add(shot, interval.main());
          whole.add(shot, interval.main());
          figures(shot.source()).add(shot, interval.main());
        }
      }
    }
    long expected = intervals.get(0).start();
    for (Map.Entry<Long, Figures> step : byStart.entrySet()) {
      if (step.getKey() > expected) {
        shares.add(window.ms(expected), Double.NaN);
      }
      shares.add(window.ms(step.getKey()), Math.rint(100 * step.getValue().share()));
      expected = step.getKey() + INTERVAL_SECONDS;
    }
    if (expected < window.end()) {
      shares.add(window.ms(expected), Double.NaN);
    }
  }

  private void findSwitches(List<Interval> intervals) {
    for (int from = 0, to = 0; from < intervals.size(); from = to) {
      Combatant main = intervals.get(from).main();
      while (to < intervals.size() && intervals.get(to).main().equals(main)) {
        to++;
      }
      if (from > 0) {
        // The first to switch may do so while the old target still takes the most.
        int lead =
            intervals.get(from).start() - intervals.get(from - 1).start() <= INTERVAL_SECONDS
                ? from - 1
                : from;
        follow(
            main,
            intervals.subList(lead, to).stream()
                .flatMap(interval -> interval.shots().stream())
                .dropWhile(shot -> !shot.target().equals(main))
                .toList());
      }
    }
  }

  /** Takes the shots from the first at a new main target until the next switch. */
  private void follow(Combatant main, List<CombatEvent> shots) {
    long t = window.ms(shots.get(0).second());
    Map<Combatant, Long> delays = new LinkedHashMap<>();
    shots.stream()
        .filter(shot -> shot.target().equals(main))
        .forEach(shot -> delays.putIfAbsent(shot.source(), window.ms(shot.second()) - t));
    if (delays.size() < 2) {
      return;
    }
    Stream.concat(delays.keySet().stream(), shots.stream().map(shot -> shot.source()))
        .distinct()
        .forEach(
            pilot ->
                switches.add(
                    Row.builder()
                        .set(EveColumns.TIME, t)
                        .set(Columns.TEAM, side.id)
                        .set(TARGET, main.name())
                        .set(Columns.PLAYER, pilot.name())
                        .set(DELAY, delays.get(pilot))
                        .build()));
    delays.forEach((pilot, delay) -> figures(pilot).delays.add(delay));
    whole.delays.addAll(delays.values());
    long slowest = Collections.max(delays.values());
    moments.add(
        new Moment(
            t,
            t + slowest,
            "target_switch",
            side.title
                + ": "
                + delays.size()
                + " pilots switch to "
                + main
                + " within "
                + Math.max(1, slowest / 1000)
                + " s",
            List.of(main.name())));
  }

  private Figures figures(Combatant pilot) {
    return byPilot.computeIfAbsent(pilot, unused -> new Figures());
  }
}
