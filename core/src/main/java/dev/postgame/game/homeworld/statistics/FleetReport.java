package dev.postgame.game.homeworld.statistics;

import dev.postgame.engine.Columns;
import dev.postgame.engine.Match;
import dev.postgame.engine.ReportBuilder;
import dev.postgame.engine.Roster;
import dev.postgame.game.homeworld.model.DumpName;
import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.game.homeworld.read.DumpBuilder;
import dev.postgame.game.homeworld.read.DumpReader;
import dev.postgame.model.BarChart;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Writes one game's report. A dump has no times, so the match has no events. */
public final class FleetReport {
  private static final int MOST_BARS = 40;

  private final Match match;
  private final ReportBuilder report;
  private final List<Row> players = new ArrayList<>();
  private final List<Row> ships = new ArrayList<>();
  private final List<Row> research = new ArrayList<>();

  private FleetReport(Match match) {
    this.match = match;
    this.report = match.report();
  }

  public static void fill(Match match, DumpName name, DumpBuilder dump) {
    FleetReport writer = new FleetReport(match);
    writer.addFacts(name, dump);
    dump.fleets().forEach(writer::addFleet);
    writer.addTables();
  }

  private void addFacts(DumpName name, DumpBuilder dump) {
    report.durationMs(dump.durationMs());
    report.read(dump.usedRows() + dump.skippedRows());
    if (dump.skippedRows() > 0) {
      report.skipped(DumpReader.MALFORMED, dump.skippedRows());
    }
    report.problems().addAll(dump.problems().problems());
    LocalDateTime endedAt = name.endedAt();
    Integer leader = Fleet.mostValuable(dump.fleets());
    report.detail("campaign", "Campaign", name.campaign());
    report.detail(
        "ended_at",
        "Ended (local time)",
        endedAt == null ? null : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(endedAt));
    report.detail(
        "most_valuable_fleet",
        "Most valuable fleet at the end",
        leader == null ? null : playerName(leader));
    report.detail("cost_per", "Costs read as per", dump.costPerShip() ? "ship" : "squadron");
    report.detail("spending", "Spending", FleetColumns.SPENDING_CAVEAT);
  }

  private void addFleet(int slot, Fleet fleet) {
    String id = Integer.toString(slot);
    SquadronTotals total = fleet.total();
    match.roster().addPlayer(id, playerName(slot), Roster.NONE, Double.NaN);
    players.add(
        FleetColumns.row(total)
            .set(Columns.ID, id)
            .set(Columns.NAME, playerName(slot))
            .set(FleetColumns.RACE, fleet.race())
            .set(FleetColumns.UPGRADES, fleet.upgrades().size())
            .set(
                FleetColumns.SPENDING_PER_MINUTE,
                FleetColumns.perMinute(total.valueBuilt().doubleValue(), report.durationMs()))
            .build());
    List<Map.Entry<String, SquadronTotals>> dearestFirst =
        fleet.ships().entrySet().stream()
            .sorted(
                Map.Entry.comparingByValue(
                    Comparator.comparing(SquadronTotals::valueBuilt).reversed()))
            .toList();
    for (Map.Entry<String, SquadronTotals> type : dearestFirst) {
      ships.add(
          FleetColumns.row(type.getValue())
              .set(Columns.PLAYER, id)
              .set(FleetColumns.SHIP, type.getKey())
              .build());
    }
    for (Upgrade upgrade : fleet.upgrades().stream().sorted(Upgrade.ORDER).toList()) {
      research.add(
          Row.builder()
              .set(Columns.PLAYER, id)
              .set(FleetColumns.UPGRADE, upgrade.name())
              .set(FleetColumns.LEVEL, upgrade.level())
              .build());
    }
    if (match.settings().wantsVisuals() && !dearestFirst.isEmpty()) {
      addChart(slot, dearestFirst);
    }
  }

  private void addChart(int slot, List<Map.Entry<String, SquadronTotals>> types) {
    List<BarChart.Bar> bars = new ArrayList<>();
    types.stream().limit(MOST_BARS).forEach(type -> bars.add(bar(type.getKey(), type.getValue())));
    types.stream()
        .skip(MOST_BARS)
        .map(Map.Entry::getValue)
        .reduce(SquadronTotals::plus)
        .ifPresent(rest -> bars.add(bar("All other types", rest)));
    report
        .visuals()
        .add(
            new BarChart(
                "Fleet of " + playerName(slot),
                "RU",
                Integer.toString(slot),
                List.of("Built", "Surviving"),
                List.copyOf(bars)));
  }

  private void addTables() {
    report.players(FleetColumns.PLAYERS, players);
    report.table(new Table(FleetColumns.SHIPS_TABLE, "Ships", "", FleetColumns.SHIPS, ships));
    report.table(
        new Table(FleetColumns.RESEARCH_TABLE, "Research", "", FleetColumns.RESEARCH, research));
  }

  private static BarChart.Bar bar(String label, SquadronTotals tally) {
    return new BarChart.Bar(
        label, List.of(tally.valueBuilt().doubleValue(), tally.valueSurviving().doubleValue()));
  }

  private static String playerName(int slot) {
    return "Player " + slot;
  }
}
