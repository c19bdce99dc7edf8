package dev.postgame.analysis;

import static dev.postgame.Replays.HEADER;
import static dev.postgame.Replays.analyze;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.spawnAll;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.postgame.Postgame;
import dev.postgame.Replays;
import dev.postgame.engine.Roster;
import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeatmapsTest {
  private static Heatmap heatmap(Report report, String kind) {
    return report.visuals().heatmaps().stream()
        .filter(map -> map.kind().equals(kind))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the weight at a position on the 100 by 50 map. */
  private static double at(Heatmap map, double x, double y) {
    int row = (int) (y / 50 * map.rows());
    int column = (int) (x / 100 * map.columns());
    return map.sum(layer -> true)[row * map.columns() + column];
  }

  @Test
  void presenceIsTimeSpentWhateverTheLoggingRate() {
    String often =
        IntStream.range(0, 100)
            .mapToObj(i -> i * 100 + " move a1 'x':10,'y':10")
            .collect(Collectors.joining("\n"));
    Heatmap map =
        heatmap(
            match("0 move b1 'x':80,'y':40", often, "10000 kill - a1", "10000 leave b1"),
            "presence");
    assertThat(at(map, 10, 10)).isCloseTo(10, within(1e-3));
    assertThat(at(map, 80, 40)).isCloseTo(10, within(1e-3));
  }

  @Test
  void withoutMovesThereIsNoPresenceAndANoteSaysWhy() {
    Report report = match("1 shot a1 'x':1,'y':1");
    assertThat(report.visuals().heatmaps()).extracting(Heatmap::kind).containsExactly("shots");
    assertThat(report.visuals().notes()).anyMatch(note -> note.contains("no presence heatmap"));
    assertThat(report.problems().counts()).isEmpty();
    Postgame byName = Postgame.create().withVisuals().withHeatmaps(List.of("presence"));
    assertThat(
            Replays.analyze(byName, Replays.HEADER, "1 match_end")
                .reports()
                .get(0)
                .problems()
                .counts())
        .containsKey("no-presence");
  }

  @Test
  void killsAreWhereTheKillerStoodAndDeathsWhereTheVictimFell() {
    Report report = match("1 move b1 'x':70,'y':30", "2 kill a1 b1 'x':20,'y':10");
    assertThat(at(heatmap(report, "kills"), 20, 10)).isEqualTo(1);
    assertThat(at(heatmap(report, "deaths"), 70, 30)).isEqualTo(1);
  }

  @Test
  void aTimeRangeAndAHeightRangeLeaveTheRestOut() {
    Postgame postgame =
        Postgame.create()
            .withVisuals()
            .withSetting("heatmap-from", "2s")
            .withSetting("heatmap-to", "5s")
            .withSetting("heatmap-heights", "0,9");
    Report report =
        analyze(
                postgame,
                HEADER,
                spawnAll(0),
                "0 move a1 'x':10,'y':10,'z':1",
                "0 move a2 'x':10,'y':10,'z':50",
                "9000 match_end")
            .reports()
            .get(0);
    assertThat(at(heatmap(report, "presence"), 10, 10)).isCloseTo(3, within(1e-3));
  }

  @Test
  void aLongMatchKeepsEachWeightInItsCellAndSlice() {
    Roster roster = new Roster();
    IntStream.range(0, 3).forEach(player -> roster.addPlayer("p" + player, "", Roster.NONE));
    HeatGrid grid = new HeatGrid(new Arena(0, 0, 256, 256, false, List.of()));
    int[] cells = new Random(1).ints(2_000_000, 0, 20_000).toArray();
    for (int i = 0; i < cells.length; i++) {
      grid.add(i % 3, Roster.NONE, i * 10L, cells[i] % 256 + 0.5, (cells[i] >> 8) + 0.5, 1);
    }
    Heatmap map = grid.build("shots", "", "", roster);
    float[] expected = new float[256 * 256];
    IntStream.range(0, cells.length)
        .filter(i -> i % 3 == 1 && i * 10L / map.sliceMs() == 2)
        .forEach(i -> expected[cells[i]]++);
    assertThat(map.sliceMs()).isBetween(100_000L, 5_000_000L);
    assertThat(map.sum(layer -> layer.player().equals("p1") && layer.slice() == 2))
        .isEqualTo(expected);
  }

  @Test
  void aGridThatMustBeMadeCoarserLosesNoWeight() {
    Roster roster = new Roster();
    IntStream.range(0, 300).forEach(player -> roster.addPlayer("p" + player, "", Roster.NONE));
    HeatGrid grid = new HeatGrid(new Arena(0, 0, 100, 50, false, List.of()));
    Random random = new Random(1);
    for (int i = 0; i < 3_000_000; i++) {
      grid.add(i % 300, Roster.NONE, i * 5L, 50 * random.nextDouble(), 50 * random.nextDouble(), 1);
    }
    Heatmap map = grid.build("shots", "", "", roster);
    float[] weights = map.sum(layer -> true);
    assertThat(map.columns()).isLessThan(256);
    assertThat(
            IntStream.range(0, weights.length)
                .filter(cell -> cell % map.columns() < map.columns() / 2)
                .mapToDouble(cell -> weights[cell])
                .sum())
        .isEqualTo(3_000_000);
  }
}
