package dev.postgame.game.eve;

import static java.util.Objects.requireNonNull;

import dev.postgame.analysis.RowTotal;
import dev.postgame.engine.Columns;
import dev.postgame.engine.Match;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.engine.VisualsBuilder;
import dev.postgame.model.Chart;
import dev.postgame.model.Moment;
import dev.postgame.model.Row;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes a battle's report, from the analyses of it. */
final class Review {
  private final Battle battle;
  private final Events events;
  private final Attendance attendance;
  private final Logistics logistics;
  private final Losses losses;
  private final Gunnery gunnery;
  private final Map<Side, Focus> focus = new EnumMap<>(Side.class);

  private Review(Battle battle, Match match) {
    this.battle = battle;
    events = Events.add(battle, match);
    attendance = new Attendance(battle, match.settings());
    logistics = new Logistics(battle);
    losses = new Losses(battle, match.report());
    gunnery = new Gunnery(battle);
    for (Side side : Side.values()) {
      if (battle.pilots().stream().anyMatch(pilot -> pilot.side == side)) {
        focus.put(side, new Focus(battle, side, match.report()));
      }
    }
  }

  static void write(Battle battle, Match match) {
    tellFirstDamage(battle, match.report());
    Review review = new Review(battle, match);
    review.tabulate(match.report());
    if (match.settings().wantsVisuals()) {
      review.draw(match.report().visuals());
    }
  }

  private static void tellFirstDamage(Battle battle, ReportBuilder report) {
    battle.acts().stream()
        .filter(act -> act.action == Action.DAMAGE && act.source.opposes(act.target))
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
    report.players(Stats.PLAYERS, pilots);
    report.teams(Stats.TEAMS, focus.keySet().stream().map(side -> row(side, pilots)).toList());
    Stream.of(losses.table(), gunnery.table(), Focus.table(focus.values()), logistics.table())
        .forEach(report::table);
    attendance.report(report);
  }

  private Row row(Party pilot) {
    Row.Builder row =
        Row.builder()
            .set(Columns.ID, pilot.name)
            .set(Columns.NAME, pilot.name)
            .set(Columns.TEAM, pilot.sideId())
            .set(Stats.SHIP, pilot.ship)
            .set(Stats.LISTENER, pilot.isListener())
            .set(Stats.PARTIAL, attendance.isPartial(pilot))
            .set(Stats.RESPONSE, logistics.response(pilot))
            .set(Stats.IDLE, attendance.idleMs(pilot));
    Stats.TALLIES.forEach(column -> row.set(column, events.total(pilot, column)));
    if (pilot.side != null) {
      requireNonNull(focus.get(pilot.side)).fill(pilot, row);
    }
    return row.build();
  }

  private Row row(Side side, List<Row> pilots) {
    List<Party> members = battle.pilots().stream().filter(pilot -> pilot.side == side).toList();
    Row.Builder row =
        RowTotal.of(
                Stats.TALLIES,
                pilots.stream()
                    .filter(pilot -> side.id.equals(pilot.get(Columns.TEAM.key())))
                    .toList())
            .set(Columns.ID, side.id)
            .set(Columns.NAME, side.title)
            .set(Stats.SCORE, losses.kills(side))
            .set(Stats.PILOTS, members.size())
            .set(Stats.LISTENERS, members.stream().filter(Party::isListener).count())
            .set(Stats.PARTIAL, members.stream().anyMatch(attendance::isPartial))
            .set(Stats.RESPONSE, logistics.response(side));
    requireNonNull(focus.get(side)).fill(null, row);
    return row.build();
  }

  private void draw(VisualsBuilder visuals) {
    Rates.draw(battle, visuals);
    List<Chart.Series> shares =
        focus.values().stream()
            .map(Focus::series)
            .filter(series -> !series.points().isEmpty())
            .toList();
    if (!shares.isEmpty()) {
      visuals.add(new Chart("focus", "Damage on the main target", "%", true, shares));
    }
    focus.keySet().forEach(side -> gunnery.draw(side, visuals));
    Lanes.draw(battle, attendance, visuals);
  }
}
