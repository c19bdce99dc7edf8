package dev.postgame.game.robocup;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.Job;
import dev.postgame.engine.ProblemLog;
import dev.postgame.engine.Summarizer;
import dev.postgame.game.robocup.find.FoundFixture;
import dev.postgame.game.robocup.find.Tournament;
import dev.postgame.game.robocup.model.GameResult;
import dev.postgame.game.robocup.model.HomeAndAway;
import dev.postgame.game.robocup.read.TeamNames;
import dev.postgame.game.robocup.statistics.ArchiveTables;
import dev.postgame.game.robocup.statistics.RobotTable;
import dev.postgame.game.robocup.statistics.RobotTotals;
import dev.postgame.game.robocup.statistics.Standings;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Totals across games: each event's schedule and standings, and which robot or commit is costing
 * the team.
 */
final class RoboCupSummarizer implements Summarizer {
  private final List<Tournament> tournaments;
  private final TeamNames teams;
  private final Function<Job, @Nullable FoundFixture> fixtures;
  private final Map<FoundFixture, Row> scheduleRows = new HashMap<>();
  private final RobotTotals machines =
      new RobotTotals(
          "robots",
          "Physical robots",
          List.of(RobotTable.HEAD, RobotTable.BODY),
          List.of(RobotTable.SERIAL));
  private final RobotTotals commits =
      new RobotTotals("commits", "Commits", List.of(RobotTable.COMMIT), List.of(RobotTable.BRANCH));

  RoboCupSummarizer(
      List<Tournament> tournaments,
      TeamNames teams,
      Function<Job, @Nullable FoundFixture> fixtures) {
    this.tournaments = tournaments;
    this.teams = teams;
    this.fixtures = fixtures;
  }

  /** Home and away are other teams in each game, and a jersey is another robot. */
  @Override
  public @Nullable String key(Report report, Table table, Row row) {
    String name = row.text("name");
    boolean unnamed =
        name == null
            || name.equals(HomeAndAway.UNKNOWN.home())
            || name.equals(HomeAndAway.UNKNOWN.away());
    return unnamed || !table.key().equals("teams") ? null : teams.name(requireNonNull(name));
  }

  @Override
  public void add(Report report, Job job) {
    report
        .table("schedule")
        .ifPresent(
            table -> scheduleRows.put(requireNonNull(fixtures.apply(job)), table.rows().get(0)));
    report
        .table(RobotTable.KEY)
        .ifPresent(
            table -> {
              machines.addGame(table.rows());
              commits.addGame(table.rows());
            });
  }

  @Override
  public List<Table> finish(ProblemLog problems) {
    List<Row> schedule = new ArrayList<>();
    List<Row> videos = new ArrayList<>();
    List<Row> comments = new ArrayList<>();
    for (Tournament tournament : tournaments) {
      BiFunction<Row.Builder, @Nullable String, Row> placed =
          (row, game) ->
              row.set(ArchiveTables.EVENT, tournament.name())
                  .set(ArchiveTables.FIXTURE, game)
                  .build();
      tournament
          .comments()
          .forEach(comment -> comments.add(placed.apply(ArchiveTables.row(comment), null)));
      for (FoundFixture fixture : tournament.fixtures()) {
        if (fixture.event() != null || !fixture.isMatch()) {
          schedule.add(
              scheduleRows.computeIfAbsent(
                  fixture, unread -> ArchiveTables.row(unread, GameResult.listed(unread, teams))));
        }
        fixture
            .videos()
            .forEach(
                video ->
                    videos.add(
                        placed.apply(ArchiveTables.row(video), ArchiveTables.title(fixture))));
        fixture
            .comments()
            .forEach(
                comment ->
                    comments.add(
                        placed.apply(ArchiveTables.row(comment), ArchiveTables.title(fixture))));
      }
      tournament
          .strayVideos()
          .forEach(video -> videos.add(placed.apply(ArchiveTables.row(video), null)));
    }
    return Stream.of(
            machines.table(),
            commits.table(),
            ArchiveTables.schedule(schedule, true),
            Standings.of(schedule),
            ArchiveTables.videos(videos, true),
            ArchiveTables.comments(comments, true))
        .filter(table -> !table.rows().isEmpty())
        .toList();
  }
}
