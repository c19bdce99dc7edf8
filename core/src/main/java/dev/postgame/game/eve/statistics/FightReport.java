package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.RowTotal;
import dev.postgame.engine.Columns;
import dev.postgame.engine.Match;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.engine.VisualsBuilder;
import dev.postgame.game.eve.assemble.DraftCombatant;
import dev.postgame.game.eve.assemble.FightAssembler;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.model.Chart;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a battle's report, from the analyses of it. */
public final class FightReport {
  private final FightAssembler battle;
  private final FightEvents events;
  private final LogCoverage attendance;
  private final RepairResponses logistics;
  private final DeathTable losses;
  private final WeaponTable gunnery;
  private final Map<FightSide, FocusFire> focus = new EnumMap<>(FightSide.class);

  private FightReport(FightAssembler battle, Match match) {
    this.battle = battle;
    events = FightEvents.add(battle, match);
    attendance = new LogCoverage(battle, match.settings());
    logistics = new RepairResponses(battle);
    losses = new DeathTable(battle, match.report());
    gunnery = new WeaponTable(battle);
    for (FightSide side : FightSide.values()) {
      if (battle.pilots().stream().anyMatch(pilot -> pilot.side == side)) {
        focus.put(side, new FocusFire(battle, side, match.report()));
      }
    }
  }

  public static void write(FightAssembler battle, Match match) {
    tellFirstDamage(battle, match.report());
    FightReport review = new FightReport(battle, match);
    review.tabulate(match.report());
    if (match.settings().wantsVisuals()) {
      review.draw(match.report().visuals());
    }
  }

  private static void tellFirstDamage(FightAssembler battle, ReportBuilder report) {
    battle.acts().stream()
        .filter(act -> act.action == CombatKind.DAMAGE && act.source.opposes(act.target))
        .findFirst()
        .ifPresent(
            hit -> {
              long t = battle.bout().ms(hit.second);
              report.moment(
                  new Moment(
                      t,
                      t,
                      "first_damage",
                      hit.source + " opens fire on " + hit.target,
                      List.of(hit.source.name, hit.target.name)));
            });
  }

  private void tabulate(ReportBuilder report) {
    List<Row> pilots = battle.pilots().stream().map(this::row).toList();
    report.players(EveColumns.PLAYERS, pilots);
    report.teams(EveColumns.TEAMS, focus.keySet().stream().map(side -> row(side, pilots)).toList());
    Stream.of(losses.table(), gunnery.table(), FocusFire.table(focus.values()), logistics.table())
        .forEach(report::table);
    attendance.report(report);
  }

  private Row row(DraftCombatant pilot) {
    Row.Builder row =
        Row.builder()
            .set(Columns.ID, pilot.name)
            .set(Columns.NAME, pilot.name)
            .set(Columns.TEAM, pilot.sideId())
            .set(EveColumns.SHIP, pilot.ship)
            .set(EveColumns.LISTENER, pilot.isListener())
            .set(EveColumns.PARTIAL, attendance.isPartial(pilot))
            .set(EveColumns.RESPONSE, logistics.response(pilot))
            .set(EveColumns.IDLE, attendance.idleMs(pilot));
    EveColumns.TALLIES.forEach(column -> row.set(column, events.total(pilot, column)));
    if (pilot.side != null) {
      requireNonNull(focus.get(pilot.side)).fill(pilot, row);
    }
    return row.build();
  }

  private Row row(FightSide side, List<Row> pilots) {
    List<DraftCombatant> members =
        battle.pilots().stream().filter(pilot -> pilot.side == side).toList();
    Row.Builder row =
        RowTotal.of(
                EveColumns.TALLIES,
                pilots.stream()
                    .filter(pilot -> side.id.equals(pilot.get(Columns.TEAM.key())))
                    .toList())
            .set(Columns.ID, side.id)
            .set(Columns.NAME, side.title)
            .set(EveColumns.SCORE, losses.kills(side))
            .set(EveColumns.PILOTS, members.size())
            .set(EveColumns.LISTENERS, members.stream().filter(DraftCombatant::isListener).count())
            .set(EveColumns.PARTIAL, members.stream().anyMatch(attendance::isPartial))
            .set(EveColumns.RESPONSE, logistics.response(side));
    requireNonNull(focus.get(side)).fill(null, row);
    return row.build();
  }

  private void draw(VisualsBuilder visuals) {
    RateCharts.draw(battle, visuals);
    List<Chart.Series> shares =
        focus.values().stream()
            .map(FocusFire::series)
            .filter(series -> !series.points().isEmpty())
            .toList();
    if (!shares.isEmpty()) {
      visuals.add(new Chart("focus", "Damage on the main target", "%", true, shares));
    }
    focus.keySet().forEach(side -> gunnery.draw(side, visuals));
    PilotLanes.draw(battle, attendance, visuals);
  }
}
