package dev.postgame.game.robocup;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.game.robocup.statistics.ArchiveTables;
import dev.postgame.game.robocup.statistics.EventStandings;
import dev.postgame.game.robocup.statistics.RobotTable;
import dev.postgame.game.robocup.statistics.RobotTotals;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.ProblemLog;
import dev.postgame.spi.Summarizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Totals across games: each event's schedule and standings, and which robot or commit is costing
 * the team.
 */
final class RoboCupSummarizer implements Summarizer {
  private final Map<String, Deque<Row>> played = new LinkedHashMap<>();
  private final RobotTotals machines =
      new RobotTotals(
          "robots",
          "Physical robots",
          List.of(RobotTable.HEAD, RobotTable.BODY),
          List.of(RobotTable.SERIAL));
  private final RobotTotals commits =
      new RobotTotals("commits", "Commits", List.of(RobotTable.COMMIT), List.of(RobotTable.BRANCH));

  @Override
  public void add(Report report) {
    report
        .table("schedule")
        .ifPresent(
            table ->
                table
                    .rows()
                    .forEach(
                        row ->
                            played
                                .computeIfAbsent(fixtureOf(row), unused -> new ArrayDeque<>())
                                .add(row)));
    report
        .table(RobotTable.TABLE.key())
        .ifPresent(
            table -> {
              machines.addGame(table.rows());
              commits.addGame(table.rows());
            });
  }

  /**
   * A game's own row has its logged score, and takes the place of the one from the archive's names.
   */
  @Override
  public List<Table> finish(List<Table> runTables, ProblemLog problems) {
    List<Row> schedule = new ArrayList<>();
    for (Row listed : rows(runTables, "schedule")) {
      schedule.add(
          requireNonNullElse(
              played.getOrDefault(fixtureOf(listed), new ArrayDeque<>()).poll(), listed));
    }
    played.values().forEach(schedule::addAll);
    return Stream.of(
            machines.table(),
            commits.table(),
            ArchiveTables.schedule(schedule, true),
            EventStandings.of(schedule),
            ArchiveTables.videos(rows(runTables, "videos"), true),
            ArchiveTables.comments(rows(runTables, "comments"), true))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }

  /** A library may have had one event from several paths. The last to tell of it counts. */
  private static List<Row> rows(List<Table> runTables, String key) {
    Map<String, List<Row>> byEvent = new LinkedHashMap<>();
    runTables.stream()
        .filter(table -> table.key().equals(key))
        .forEach(
            table ->
                byEvent.putAll(
                    table.rows().stream()
                        .collect(
                            Collectors.groupingBy(
                                RoboCupSummarizer::eventOf,
                                LinkedHashMap::new,
                                Collectors.toList()))));
    return byEvent.values().stream().flatMap(List::stream).toList();
  }

  private static String eventOf(Row row) {
    return String.valueOf(row.text(ArchiveTables.EVENT.key()));
  }

  private static String fixtureOf(Row row) {
    return eventOf(row) + "/" + row.text(ArchiveTables.FIXTURE.key());
  }
}
