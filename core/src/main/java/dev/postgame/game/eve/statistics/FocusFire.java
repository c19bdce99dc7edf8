package dev.postgame.game.eve.statistics;

import dev.postgame.analysis.SeriesRecorder;
import dev.postgame.engine.BinarySearch;
import dev.postgame.engine.Columns;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.DraftEvent;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.find.FoundFight;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.read.LogMessage;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How well one side kept its fire on one target, and how fast its pilots followed a switch. */
final class FocusFire {
  private static final int WINDOW_SECONDS = 10;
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

  /** Ten seconds of the side's shots, and who took the most damage from them. */
  private record Window(long start, List<DraftEvent> shots, DraftCombatant main) {}

  private static final class Figures {
    long onMain;
    long damage;
    final List<Long> delays = new ArrayList<>();

    void add(DraftEvent hit, DraftCombatant main) {
      damage += hit.amount;
      onMain += hit.target.equals(main) ? hit.amount : 0;
    }

    double share() {
      return (double) onMain / damage;
    }
  }

  private final FightSide side;
  private final FoundFight bout;
  private final Figures whole = new Figures();
  private final Map<DraftCombatant, Figures> byPilot = new HashMap<>();
  private final SeriesRecorder shares = new SeriesRecorder(CHART_POINTS);
  private final List<Row> switches = new ArrayList<>();

  FocusFire(FightAssembler battle, FightSide side, ReportBuilder report) {
    this.side = side;
    this.bout = battle.bout();
    // A breacher pod goes on hurting its target, whatever its pilot does.
    List<DraftEvent> shots =
        battle.acts().stream()
            .filter(
                act ->
                    act.action.family == CombatKind.Family.SHOT
                        && act.source.side == side
                        && act.source.opposes(act.target)
                        && act.message.delivery() != LogMessage.Delivery.BREACHER)
            .toList();
    if (shots.stream().map(shot -> shot.source).distinct().limit(2).count() == 2) {
      List<Window> windows = windows(shots);
      measure(windows);
      findSwitches(windows, report);
    }
  }

  static Table table(Collection<FocusFire> sides) {
    return new Table(
        "switches",
        "Target switches",
        "Each change of a side's main target, and how soon each pilot who was firing followed.",
        List.of(EveColumns.TIME, Columns.TEAM, TARGET, Columns.PLAYER, DELAY),
        sides.stream().flatMap(focus -> focus.switches.stream()).toList());
  }

  Chart.Series series() {
    return new Chart.Series("", side.id, null, shares.points());
  }

  /** Fills in a pilot's row, or the side's if the pilot is null. */
  void fill(@Nullable DraftCombatant pilot, Row.Builder row) {
    Figures figures = pilot == null ? whole : figures(pilot);
    row.set(EveColumns.FOCUS, figures.share())
        .set(EveColumns.SWITCH_DELAY, EveColumns.median(figures.delays));
  }

  private List<Window> windows(List<DraftEvent> shots) {
    List<Window> windows = new ArrayList<>();
    for (int from = 0; from < shots.size(); ) {
      long start = shots.get(from).second - (shots.get(from).second - bout.start) % WINDOW_SECONDS;
      int to = BinarySearch.first(shots, shot -> shot.second >= start + WINDOW_SECONDS);
      Map<DraftCombatant, Long> damage = new LinkedHashMap<>();
      shots
          .subList(from, to)
          .forEach(shot -> damage.merge(shot.target, (long) Math.max(0, shot.amount), Long::sum));
      windows.add(
          new Window(
              start,
              shots.subList(from, to),
              Collections.max(damage.entrySet(), Map.Entry.comparingByValue()).getKey()));
      from = to;
    }
    return windows;
  }

  private void measure(List<Window> windows) {
    long expected = windows.get(0).start();
    for (Window window : windows) {
      Figures now = new Figures();
      for (DraftEvent shot : window.shots()) {
        if (shot.action == CombatKind.DAMAGE) {
          now.add(shot, window.main());
          whole.add(shot, window.main());
          figures(shot.source).add(shot, window.main());
        }
      }
      if (window.start() > expected) {
        shares.add(bout.ms(expected), Double.NaN);
      }
      shares.add(bout.ms(window.start()), Math.rint(100 * now.share()));
      expected = window.start() + WINDOW_SECONDS;
    }
  }

  private void findSwitches(List<Window> windows, ReportBuilder report) {
    for (int from = 0, to = 0; from < windows.size(); from = to) {
      DraftCombatant main = windows.get(from).main();
      while (to < windows.size() && windows.get(to).main().equals(main)) {
        to++;
      }
      if (from > 0) {
        // The first to switch may do so while the old target still takes the most.
        int lead =
            windows.get(from).start() - windows.get(from - 1).start() == WINDOW_SECONDS
                ? from - 1
                : from;
        follow(
            main,
            windows.subList(lead, to).stream()
                .flatMap(window -> window.shots().stream())
                .dropWhile(shot -> !shot.target.equals(main))
                .toList(),
            report);
      }
    }
  }

  /** Takes the shots from the first at a new main target until the next switch. */
  private void follow(DraftCombatant main, List<DraftEvent> shots, ReportBuilder report) {
    long t = bout.ms(shots.get(0).second);
    Map<DraftCombatant, Long> delays = new LinkedHashMap<>();
    shots.stream()
        .filter(shot -> shot.target.equals(main))
        .forEach(shot -> delays.putIfAbsent(shot.source, bout.ms(shot.second) - t));
    if (delays.size() < 2) {
      return;
    }
    Stream.concat(delays.keySet().stream(), shots.stream().map(shot -> shot.source))
        .distinct()
        .forEach(
            pilot ->
                switches.add(
                    Row.builder()
                        .set(EveColumns.TIME, t)
                        .set(Columns.TEAM, side.id)
                        .set(TARGET, main.name)
                        .set(Columns.PLAYER, pilot.name)
                        .set(DELAY, delays.get(pilot))
                        .build()));
    delays.forEach((pilot, delay) -> figures(pilot).delays.add(delay));
    whole.delays.addAll(delays.values());
    long slowest = Collections.max(delays.values());
    report.moment(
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
            List.of(main.name)));
  }

  private Figures figures(DraftCombatant pilot) {
    return byPilot.computeIfAbsent(pilot, unused -> new Figures());
  }
}
