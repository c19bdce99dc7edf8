package dev.postgame.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Row;
import dev.postgame.model.Summary;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The totals here were worked out on paper. */
class SummaryTest {
  private static String shotsOn(String extent, String... positions) {
    String shots =
        Stream.of(positions)
            .map(position -> "1 shot a " + position)
            .collect(Collectors.joining("\n"));
    return "{'type':'header','map':{'name':'yard',"
        + extent
        + "},'players':[{'id':'a'}]}\n0 spawn a\n"
        + shots
        + "\n2 match_end";
  }

  private static Summary.GameTotals totals(String... replays) {
    return Replays.analyze(Postgame.create().withVisuals(), replays).summary().games().get(0);
  }

  @ParameterizedTest
  @CsvSource({"down, 10, 50", "up, 53, 13"})
  void aWiderMapKeepsEveryWeightInItsPlace(String axis, int firstRow, int secondRow) {
    Summary.MapTotals map =
        totals(
                shotsOn(
                    "'width':64,'height':64,'y_axis':'" + axis + "'",
                    "'x':20.5,'y':10.5",
                    "'x':20.5,'y':10.5"),
                shotsOn(
                    "'min_x':64,'width':64,'height':64,'y_axis':'" + axis + "'",
                    "'x':100.5,'y':50.5"))
            .maps()
            .get(0);
    Heatmap shots = map.heatmaps().get(0);
    assertThat(List.of(map.matches(), shots.columns(), shots.rows())).containsExactly(2, 128, 64);
    float[] weights = shots.sum(layer -> true);
    assertThat(around(weights, firstRow, 20)).isCloseTo(2, within(0.01));
    assertThat(around(weights, secondRow, 100)).isCloseTo(1, within(0.01));
    assertThat(IntStream.range(0, weights.length).mapToDouble(cell -> weights[cell]).sum())
        .as("no weight lies elsewhere")
        .isCloseTo(3, within(0.01));
  }

  /** A weight is shared among the cells nearest to it. */
  private static double around(float[] weights, int row, int column) {
    return IntStream.range(0, 9)
        .mapToDouble(i -> weights[(row - 1 + i / 3) * 128 + column - 1 + i % 3])
        .sum();
  }

  @Test
  void withoutTotalsThereAreStillTheMatchesAndTheProblems() {
    String replay = shotsOn("'width':64,'height':64", "'x':1,'y':2");
    Summary whole = Replays.analyze(Postgame.create(), replay, replay).summary();
    Summary brief = Replays.analyze(Postgame.create().withoutTotals(), replay, replay).summary();
    assertThat(whole.games()).isNotEmpty();
    assertThat(whole.problems().listed()).isNotEmpty();
    assertThat(brief).isEqualTo(new Summary(whole.matches(), List.of(), whole.problems()));
  }

  @Test
  void aTrendHasAPointAMatchInOrder() {
    String start = Replays.HEADER + "\n" + Replays.spawnAll(0) + "\n";
    Summary.GameTotals totals =
        totals(
            start + "1 kill a1 b1\n2 kill a1 b2", start + "1 kill b1 a1", start + "1 kill a1 b3");
    assertThat(totals.trends().get(0).values().get("kills"))
        .containsExactly(new Chart.Point(0, 2.0), new Chart.Point(1, 0.0), new Chart.Point(2, 1.0));
    assertThat(
            Stream.of("matches", "wins", "kills")
                .map(totals.tables().get(0).row("a1").orElseThrow()::number))
        .containsExactly(3.0, 2.0, 3.0);
  }

  @Test
  void trendsStopAtTheirLimitAndTotalsDoNot() {
    Column goals = Column.of("goals", "Goals", Column.Type.COUNT, "");
    CareerTotals careers = new CareerTotals("players", "Players", true);
    IntStream.range(0, 200_005)
        .forEach(
            match ->
                careers.add(
                    new TaggedName(null, "a"),
                    List.of(goals),
                    Row.builder().set(goals, 2).build(),
                    null,
                    match));
    assertThat(careers.trends(false).findFirst().orElseThrow().values().get("goals").size())
        .isEqualTo(200_000);
    assertThat(careers.table(false).rows().get(0).number("goals")).isEqualTo(400_010);
    assertThat(careers.table(false).description()).contains("only the latest matches");
  }
}
