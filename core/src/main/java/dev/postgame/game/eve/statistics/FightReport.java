package dev.postgame.game.eve.statistics;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.Roster;
import dev.postgame.game.eve.model.CombatKind;
import dev.postgame.game.eve.model.Combatant;
import dev.postgame.game.eve.model.Fight;
import dev.postgame.game.eve.model.FightSide;
import dev.postgame.game.eve.model.FightWindow;
import dev.postgame.model.Chart;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.MatchFormat;
import dev.postgame.report.ReportBuilder;
import dev.postgame.report.VisualsBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.MatchIdentity;
import dev.postgame.table.RowTotal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a fight's report, from the analyses of it. */
public final class FightReport {
  private final Fight fight;
  private final Roster roster;
  private final FightEvents events;
  private final LogCoverage coverage;
  private final RepairResponses responses;
  private final DeathTable deaths;
  private final WeaponTable weapons;
  private final Map<FightSide, FocusFire> focus = new EnumMap<>(FightSide.class);

  private FightReport(Fight fight, OpenMatch match) {
    this.fight = fight;
    roster = match.roster();
    events = FightEvents.add(fight, match);
    coverage = new LogCoverage(fight, match.settings());
    responses = new RepairResponses(fight);
    deaths = new DeathTable(fight);
    weapons = new WeaponTable(fight);
    for (FightSide side : FightSide.values()) {
      if (fight.pilots().stream().anyMatch(pilot -> pilot.side() == side)) {
        focus.put(side, new FocusFire(fight, side));
      }
    }
  }

  public static List<Table> tables() {
    return List.of(
        ReportBuilder.teamsTable(EveColumns.TEAMS),
        ReportBuilder.playersTable(EveColumns.PLAYERS),
        DeathTable.TABLE,
        WeaponTable.TABLE,
        FocusFire.TABLE,
        RepairResponses.TABLE);
  }

  /**
   * Gives a match its length, files and identity, and the evidence for where it begins and ends.
   */
  public static void describe(FightWindow window, OpenMatch match) {
    ReportBuilder report = match.report();
    report.durationMs(window.ms(window.end()));
    window.files().forEach(report::file);
    report.detail("kind", "Kind", window.noun());
    report.detail("began", "Began with", window.began());
    report.detail("ended", "Ended with", window.ended());
    match.identify(new MatchIdentity(window.anchors(), MatchIdentity.Proof.OVERLAP));
  }

  public static void write(Fight fight, OpenMatch match) {
    match.report().read(fight.linesRead());
    tellFirstDamage(fight, match.report());
    FightReport writer = new FightReport(fight, match);
    writer.tellResult(match.report());
    writer.tabulate(match.report());
    if (match.settings().wantsVisuals()) {
      writer.draw(match.report().visuals());
    }
  }

  private static void tellFirstDamage(Fight fight, ReportBuilder report) {
    fight.events().stream()
        .filter(
            event -> event.kind() == CombatKind.DAMAGE && event.source().opposes(event.target()))
        .findFirst()
        .ifPresent(
            hit -> {
              long t = fight.window().ms(hit.second());
              report.moment(
                  new Moment(
                      t,
                      t,
                      "first_damage",
                      hit.source() + " opens fire on " + hit.target(),
                      List.of(hit.source().name(), hit.target().name())));
            });
  }

  private void tellResult(ReportBuilder report) {
    deaths.moments().forEach(report::moment);
    focus.values().forEach(side -> side.moments().forEach(report::moment));
    deaths.score().forEach(change -> report.score(change.t(), change.team(), change.score()));
    report.format(format());
    FightSide winner = deaths.winner();
    if (winner != null) {
      report.winner(winner.id);
      report.detail(
          "result",
          "Result",
          "inferred from ships lost, not points: the fleet lost "
              + deaths.kills(FightSide.OPPONENTS)
              + " and the opponents "
              + deaths.kills(FightSide.FLEET));
    }
  }

  /** The logs may miss some opponents, so both sides are taken to be as large as the larger. */
  private MatchFormat format() {
    long ships =
        Stream.of(FightSide.values())
            .mapToLong(
                side -> fight.pilots().stream().filter(pilot -> pilot.side() == side).count())
            .max()
            .orElse(0);
    return fight.window().isMatch()
        ? MatchFormat.lastStanding((int) ships)
        : MatchFormat.UNPREDICTABLE;
  }

  private void tabulate(ReportBuilder report) {
    List<Row> pilots = fight.pilots().stream().map(this::row).toList();
    report.players(EveColumns.PLAYERS, pilots);
    report.teams(EveColumns.TEAMS, focus.keySet().stream().map(side -> row(side, pilots)).toList());
    Stream.of(deaths.table(), weapons.table(), FocusFire.table(focus.values()), responses.table())
        .forEach(report::table);
    coverage.report(report);
  }

  private Row row(Combatant pilot) {
    Row.Builder row =
        Row.builder()
            .set(Columns.ID, pilot.name())
            .set(Columns.NAME, pilot.name())
            .set(Columns.TEAM, pilot.sideId())
            .set(EveColumns.SHIP, pilot.ship())
            .set(EveColumns.LISTENER, pilot.isListener())
            .set(EveColumns.PARTIAL, coverage.isPartial(pilot))
            .set(EveColumns.RESPONSE, responses.response(pilot))
            .set(EveColumns.IDLE, coverage.idleMs(pilot));
    EveColumns.SUMS.forEach(column -> row.set(column, events.total(pilot, column)));
    if (isFateUnknown(pilot)) {
      row.set(EveColumns.DEATHS, null);
    }
    if (pilot.side() != null) {
      requireNonNull(focus.get(pilot.side())).fill(pilot, row);
    }
    return row.build();
  }

  private Row row(FightSide side, List<Row> pilots) {
    List<Combatant> members =
        fight.pilots().stream().filter(pilot -> pilot.side() == side).toList();
    Row.Builder row =
        RowTotal.of(
                EveColumns.SUMS,
                pilots.stream()
                    .filter(pilot -> side.id.equals(pilot.get(Columns.TEAM.key())))
                    .toList())
            .set(Columns.ID, side.id)
            .set(Columns.NAME, roster.teamName(roster.team(side.id)))
            .set(EveColumns.SCORE, deaths.kills(side))
            .set(EveColumns.PILOTS, members.size())
            .set(EveColumns.LISTENERS, members.stream().filter(Combatant::isListener).count())
            .set(EveColumns.PARTIAL, members.stream().anyMatch(coverage::isPartial))
            .set(EveColumns.RESPONSE, responses.response(side));
    if (deaths.kills(side.other()) == 0 && members.stream().anyMatch(this::isFateUnknown)) {
      row.set(EveColumns.DEATHS, null);
    }
    requireNonNull(focus.get(side)).fill(null, row);
    return row.build();
  }

  private boolean isFateUnknown(Combatant pilot) {
    return fight.maybeDead().contains(pilot)
        || (coverage.stopsEarly(pilot) && fight.deathOf(pilot) == null);
  }

  private void draw(VisualsBuilder visuals) {
    RateCharts.draw(fight, visuals);
    List<Chart.Series> shares =
        focus.values().stream()
            .map(FocusFire::series)
            .filter(series -> !series.points().isEmpty())
            .toList();
    if (!shares.isEmpty()) {
      visuals.add(new Chart("focus", "Damage on the main target", "%", true, shares));
    }
    focus.keySet().forEach(side -> weapons.draw(side, visuals));
    PilotLanes.draw(fight, coverage, visuals);
  }
}
