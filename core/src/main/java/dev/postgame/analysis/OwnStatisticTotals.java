package dev.postgame.analysis;

import dev.postgame.engine.EventBatch;
import dev.postgame.engine.MatchListener;
import dev.postgame.engine.OpenMatch;
import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Column;
import dev.postgame.model.Event;
import dev.postgame.model.Problem;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.ReportBuilder;
import dev.postgame.timeline.PlayerStates;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds up the statistics that a log declares, as further columns of its players and teams. */
public final class OwnStatisticTotals implements MatchListener {
  private static final class Tally {
    final OwnStatistic statistic;
    final List<Column> columns;
    final PerPlayer<DoubleSummaryStatistics> players =
        new PerPlayer<>(player -> new DoubleSummaryStatistics());
    final PerPlayer<DoubleSummaryStatistics> teams =
        new PerPlayer<>(team -> new DoubleSummaryStatistics());
    boolean anyEvent;
    boolean anyValue;
    boolean warned;

    Tally(OwnStatistic statistic) {
      this.statistic = statistic;
      this.columns = statistic.columns();
    }

    /** Returns whether there were events to add up, and none had a value. */
    boolean isUnknown() {
      return anyEvent && !anyValue && statistic.way() != OwnStatistic.Way.COUNT;
    }
  }

  private final OpenMatch match;
  private final PlayerStates states;
  private final CreditLedger ledger;
  private final List<Tally> tallies;
  private final PerPlayer<List<Tally>> byKind;

  private OwnStatisticTotals(OpenMatch match, PlayerStates states, List<OwnStatistic> statistics) {
    this.match = match;
    this.states = states;
    this.ledger = new CreditLedger(match);
    this.tallies = statistics.stream().map(Tally::new).toList();
    this.byKind =
        new PerPlayer<>(
            kind ->
                tallies.stream()
                    .filter(tally -> tally.statistic.event().equals(match.kinds().name(kind)))
                    .toList());
  }

  /** Call it after attaching whatever makes the players and teams tables. */
  public static void attach(OpenMatch match, PlayerStates states, List<OwnStatistic> statistics) {
    // A match in which a declared type never turns up still knows it, and has none.
    statistics.forEach(statistic -> match.kinds().declare(statistic.event()));
    if (!statistics.isEmpty()) {
      match.listen(new OwnStatisticTotals(match, states, statistics));
    }
  }

  @Override
  public Phase phase() {
    return Phase.AFTER_STATE;
  }

  @Override
  public boolean wants(int kind) {
    return !byKind.get(kind).isEmpty();
  }

  @Override
  public void on(EventBatch events, int i) {
    for (Tally tally : byKind.get(events.kind(i))) {
      if (!events.is(i, EventBatch.INFERRED) && fits(tally.statistic, events, i)) {
        tally.anyEvent = true;
        double value = value(tally, events, i);
        if (!Double.isNaN(value)) {
          credit(tally, value, events, i);
        }
      }
    }
  }

  @Override
  public void finish(long endMs, ReportBuilder report) {
    report.players(columns(report.players()), rows(report.players(), tally -> tally.players));
    report.teams(columns(report.teams()), rows(report.teams(), tally -> tally.teams));
    ledger.addEvidence(report);
    for (Tally tally : tallies) {
      if (tally.isUnknown() && !tally.warned) {
        report
            .problems()
            .warning(
                null,
                0,
                "bad-statistic",
                needs(tally.statistic) + ", which no such event has; it is left unknown");
      }
    }
  }

  private boolean fits(OwnStatistic statistic, EventBatch events, int i) {
    for (Map.Entry<String, List<Object>> condition : statistic.where().entrySet()) {
      Object value = EventValues.of(events, i, condition.getKey(), match.roster());
      if (value == null
          || condition.getValue().stream().noneMatch(wanted -> EventValues.same(wanted, value))) {
        return false;
      }
    }
    return !statistic.opponentsOnly() || states.areOpponents(events.actor(i), events.target(i));
  }

  /** Returns what the event adds, or NaN for nothing. */
  private double value(Tally tally, EventBatch events, int i) {
    String field = tally.statistic.field();
    Object value =
        field == null ? Integer.valueOf(1) : EventValues.of(events, i, field, match.roster());
    if (value == null) {
      return Double.NaN;
    }
    double number = tally.statistic.way() == OwnStatistic.Way.COUNT ? 1 : EventValues.number(value);
    if (Double.isFinite(number)) {
      return number;
    }
    if (!tally.warned) {
      tally.warned = true;
      Event event = match.event(events, i);
      match
          .problems()
          .warning(
              event.file(),
              event.line(),
              "bad-statistic",
              needs(tally.statistic)
                  + ", and this one's is "
                  + Problem.quote(value.toString())
                  + "; it and any more like it were left out");
    }
    return Double.NaN;
  }

  private void credit(Tally tally, double value, EventBatch events, int i) {
    boolean toTarget = tally.statistic.toTarget();
    int player = toTarget ? events.target(i) : events.actor(i);
    int team = toTarget ? Roster.NONE : events.team(i);
    tally.anyValue = true;
    if (player != Roster.NONE) {
      tally.players.get(player).accept(value);
      ledger.credit(player, tally.columns.get(0), value, events, i);
      team = team == Roster.NONE ? states.of(player).team() : team;
    }
    if (team != Roster.NONE) {
      tally.teams.get(team).accept(value);
    }
  }

  private List<Column> columns(Table table) {
    return Stream.concat(
            table.columns().stream(), tallies.stream().flatMap(tally -> tally.columns.stream()))
        .toList();
  }

  /** A table's rows are in the roster's order. */
  private List<Row> rows(Table table, Function<Tally, PerPlayer<DoubleSummaryStatistics>> cells) {
    List<Row> rows = new ArrayList<>();
    for (Row earlier : table.rows()) {
      Row.Builder row = earlier.toBuilder();
      for (Tally tally : tallies) {
        if (!tally.isUnknown()) {
          fill(row, tally, cells.apply(tally).get(rows.size()));
        }
      }
      rows.add(row.build());
    }
    return rows;
  }

  /** With no events, a mean is NaN and the extremes are infinite, which a row takes as unknown. */
  private static void fill(Row.Builder row, Tally tally, DoubleSummaryStatistics values) {
    Column column = tally.columns.get(0);
    switch (tally.statistic.way()) {
      case COUNT, SUM -> row.set(column, values.getSum());
      case MIN -> row.set(column, values.getMin());
      case MAX -> row.set(column, values.getMax());
      case MEAN ->
          row.set(column, values.getSum() / (double) values.getCount())
              .set(tally.columns.get(1), values.getSum())
              .set(tally.columns.get(2), (double) values.getCount());
    }
  }

  private static String needs(OwnStatistic statistic) {
    return "the statistic "
        + statistic.key()
        + " needs a number in the field "
        + Problem.quote(String.valueOf(statistic.field()))
        + " of "
        + Problem.quote(statistic.event());
  }
}
