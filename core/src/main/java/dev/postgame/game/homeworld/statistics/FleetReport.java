package dev.postgame.game.homeworld.statistics;

import dev.postgame.game.homeworld.model.DumpName;
import dev.postgame.game.homeworld.model.DumpedGame;
import dev.postgame.game.homeworld.model.Fleet;
import dev.postgame.game.homeworld.model.SquadronTotals;
import dev.postgame.game.homeworld.model.Upgrade;
import dev.postgame.model.BarChart;
import dev.postgame.model.Fact;
import dev.postgame.model.Row;
import dev.postgame.spi.Columns;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.MatchWriter;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Writes one game's report. A dump has no times, so the match has no events. */
public final class FleetReport {
  private static final int MOST_BARS = 40;

  private final DumpedGame dump;
  private final MatchWriter match;

  private FleetReport(DumpedGame dump, MatchWriter match) {
    this.dump = dump;
    this.match = match;
  }

  public static void write(DumpedGame dump, DumpName name, LogFile file, MatchWriter match) {
    match.read(file, dump.usedRows());
    match.identify(dump.identity());
    match.problems().addAll(dump.problems());
    dump.skipped().forEach(match.problems()::countSkipped);
    FleetReport report = new FleetReport(dump, match);
    report.addFacts(name);
    dump.fleets().forEach(report::addFleet);
    match.finish(dump.durationMs(), null);
  }

  private void addFacts(DumpName name) {
    LocalDateTime endedAt = name.endedAt();
    Integer leader = Fleet.mostValuable(dump.fleets());
    match.detail(new Fact("campaign", "Campaign", name.campaign()));
    match.detail(
        new Fact(
            "ended_at",
            "Ended (local time)",
            endedAt == null ? null : DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(endedAt)));
    match.detail(
        new Fact(
            "most_valuable_fleet",
            "Most valuable fleet at the end",
            leader == null ? null : playerName(leader)));
    match.detail(
        new Fact("cost_per", "Costs read as per", dump.costPerShip() ? "ship" : "squadron"));
    match.detail(new Fact("spending", "Spending", FleetColumns.SPENDING_CAVEAT));
  }

  private void addFleet(int slot, Fleet fleet) {
    String id = Integer.toString(slot);
    SquadronTotals total = fleet.total();
    match.player(id, playerName(slot), null);
    match.row(
        FleetColumns.PLAYERS.key(),
        FleetColumns.row(total)
            .set(Columns.ID, id)
            .set(FleetColumns.RACE, fleet.race())
            .set(FleetColumns.UPGRADES, fleet.upgrades().size())
            .set(
                FleetColumns.SPENDING_PER_MINUTE,
                FleetColumns.perMinute(total.valueBuilt().doubleValue(), dump.durationMs()))
            .build());
    List<Map.Entry<String, SquadronTotals>> dearestFirst =
        fleet.ships().entrySet().stream()
            .sorted(
                Map.Entry.comparingByValue(
                    Comparator.comparing(SquadronTotals::valueBuilt).reversed()))
            .toList();
    for (Map.Entry<String, SquadronTotals> type : dearestFirst) {
      match.row(
          FleetColumns.SHIPS.key(),
          FleetColumns.shipRow(type.getValue())
              .set(Columns.PLAYER, id)
              .set(FleetColumns.SHIP, type.getKey())
              .build());
    }
    for (Upgrade upgrade : fleet.upgrades().stream().sorted(Upgrade.ORDER).toList()) {
      match.row(
          FleetColumns.RESEARCH.key(),
          Row.builder()
              .set(Columns.PLAYER, id)
              .set(FleetColumns.UPGRADE, upgrade.name())
              .set(FleetColumns.LEVEL, upgrade.level())
              .build());
    }
    if (!dearestFirst.isEmpty()) {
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
    match.chart(
        new BarChart(
            "Fleet of " + playerName(slot),
            "RU",
            Integer.toString(slot),
            List.of("Built", "Surviving"),
            List.copyOf(bars)));
  }

  private static BarChart.Bar bar(String label, SquadronTotals totals) {
    return new BarChart.Bar(
        label, List.of(totals.valueBuilt().doubleValue(), totals.valueSurviving().doubleValue()));
  }

  private static String playerName(int slot) {
    return "Player " + slot;
  }
}
