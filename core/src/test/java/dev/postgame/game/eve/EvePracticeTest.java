package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.CHARLIE;
import static dev.postgame.game.eve.Practice.DELTA;
import static dev.postgame.game.eve.Practice.ECHO;
import static dev.postgame.game.eve.Practice.FOUR;
import static dev.postgame.game.eve.Practice.THREE;
import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.detail;
import static dev.postgame.game.eve.Results.figure;
import static dev.postgame.game.eve.Results.intervals;
import static dev.postgame.game.eve.Results.problems;
import static dev.postgame.game.eve.Results.row;
import static dev.postgame.game.eve.Results.rows;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Chart;
import dev.postgame.model.PlayerState;
import dev.postgame.model.Recap;
import dev.postgame.model.Report;
import dev.postgame.model.Span;
import dev.postgame.model.Table;
import dev.postgame.model.Visuals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvePracticeTest {
  private static final Path EXAMPLE = Corpus.project("examples/eve");

  @Test
  void theExampleIsThePractice(@TempDir Path folder) throws IOException {
    new Practice().writeTo(folder);
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files)
          .hasSize(5)
          .allSatisfy(
              file ->
                  assertThat(EXAMPLE.resolve(file.getFileName().toString()))
                      .hasSameBinaryContentAs(file));
    }
  }

  @Test
  void findsTheThreeMatchesAndTheirWinners() {
    Analysis analysis = analyze(EXAMPLE);
    assertThat(intervals(analysis))
        .containsExactly("match 0-125", "match 600-725", "match 1200-1325");
    assertThat(analysis.reports())
        .extracting(Report::winner)
        .containsExactly("fleet", "opponents", "fleet");
    assertThat(problems(analysis)).isEmpty();
  }

  @Test
  void figuresEqualWhatWasPlayed() {
    List<Report> reports = analyze(EXAMPLE).reports();
    List<Map<String, Integer>> truths = new Practice().truths;
    for (int match = 0; match < truths.size(); match++) {
      Table players = reports.get(match).players();
      assertThat(truths.get(match))
          .hasSizeGreaterThan(15)
          .allSatisfy(
              (cell, value) ->
                  assertThat(
                          players
                              .row(cell.substring(0, cell.indexOf('/')))
                              .orElseThrow()
                              .number(cell.substring(cell.indexOf('/') + 1)))
                      .as(cell)
                      .isEqualTo(value.doubleValue()));
      assertThat(rows(reports.get(match), "deaths"))
          .hasSize(
              (int)
                  truths.get(match).keySet().stream()
                      .filter(cell -> cell.endsWith("/deaths"))
                      .count());
    }
  }

  @Test
  void namesTheMissingLogAndLeavesItsFiguresUnknown() {
    Report report = analyze(EXAMPLE).reports().get(0);
    assertThat(detail(report, "missing_logs")).isEqualTo(List.of(ECHO.pilot()));
    assertThat(row(report, ECHO).get("partial")).isEqualTo(true);
    assertThat(figure(report, ECHO, "damage_done")).isNull();
    assertThat(row(report, ALPHA).get("partial")).isEqualTo(false);
  }

  @Test
  void chartsAddUpToTheTable() {
    Report report = analyze(EXAMPLE).reports().get(0);
    List<Chart.Series> delta =
        report.visuals().charts().get(0).series().stream()
            .filter(series -> DELTA.pilot().equals(series.player()))
            .toList();
    assertThat(delta).extracting(Chart.Series::label).containsExactly("Ship", "Breacher pods");
    assertThat(
            5
                * delta.stream()
                    .flatMap(series -> series.points().stream())
                    .mapToDouble(point -> requireNonNull(point.value()))
                    .sum())
        .isCloseTo(requireNonNull(figure(report, DELTA, "damage_done")), within(0.01));
  }

  @Test
  void drawsMarksAndARecapOfEachDeath() {
    Visuals visuals = analyze(EXAMPLE).reports().get(1).visuals();
    assertThat(visuals.spans())
        .extracting(Span::kind)
        .contains(
            "Scrambled",
            "Jammed",
            "Command burst",
            "Reload",
            "Drone order",
            "Low capacitor",
            "Out of range",
            "Dead (inferred)");
    assertThat(visuals.recaps())
        .extracting(Recap::player)
        .containsExactly(DELTA.pilot(), FOUR.pilot(), CHARLIE.pilot());
    assertThat(visuals.recaps())
        .allSatisfy(
            recap ->
                assertThat(recap.events())
                    .isNotEmpty()
                    .allMatch(event -> event.t() >= recap.t() - 20_000 && event.t() <= recap.t()));
  }

  @Test
  void theTimelineKnowsWhoIsDead() throws IOException {
    Timeline timeline = Postgame.create().timelines(EXAMPLE).get(0);
    assertThat(timeline.stateAt(60_000))
        .filteredOn(state -> Boolean.FALSE.equals(state.alive()))
        .extracting(PlayerState::id)
        .containsExactly(THREE.pilot());
  }

  @Test
  void totalsAreByPilotAndNotBySide() {
    assertThat(analyze(EXAMPLE).summary().games().get(0).tables())
        .extracting(Table::key)
        .contains("players", "ships", "line_ups")
        .doesNotContain("teams");
  }

  @Test
  void threadsChangeNothing() {
    Postgame postgame = Postgame.create().withVisuals();
    assertThat(postgame.withThreads(1).analyze(EXAMPLE))
        .isEqualTo(postgame.withThreads(4).analyze(EXAMPLE));
  }
}
