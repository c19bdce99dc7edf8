package dev.postgame.game.homeworld;

import static dev.postgame.game.homeworld.Dumps.cells;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BalanceTest {
  private static final String SCOUTS =
      """
      combatDuration,600
      1,0,Hgn_Scout,300,300,3
      0,0,Hgn_Scout,0,300,3
      upgrade,0,Armour1
      0,1,Vgr_Bomber,0,500,6
      """;
  private static final String CAPTURE =
      """
      combatDuration,1200
      1,0,VGR_BOMBER,500,500,6
      1,0,Vgr_Bomber,500,500,6
      1,0,Hgn_Frigate,700,700,1
      0,1,Hgn_Frigate,0,700,1
      """;

  @TempDir Path folder;

  @Test
  void ratesAShipAmongTheFleetsThatCouldHaveIt() throws IOException {
    Summary summary = summarise(write("a", SCOUTS, CAPTURE));
    // The frigate's fleets are two Hiigaran and its captor, which spent 600 + 700 + 1,700.
    assertThat(
            cells(
                table(summary, "ships"),
                "ship",
                "folder",
                "fleets",
                "build_rate",
                "spending_share",
                "squadrons_built",
                "survival_rate",
                "mean_cost"))
        .containsExactly(
            "Hgn_Frigate - 3 0.667 0.467 2 0.5 700",
            "Hgn_Scout - 2 0.5 0.462 2 0.5 300",
            "Vgr_Bomber - 2 1 0.682 3 0.667 500");
    assertThat(
            cells(
                table(summary, "research"), "upgrade", "level", "race", "fleets", "research_rate"))
        .containsExactly("Armour 1 Hiigaran 2 0.5");
  }

  @Test
  void totalsRacesMatchupsAndLengthsButNotSlots() throws IOException {
    Summary summary =
        summarise(
            write("a", SCOUTS, CAPTURE, "combatDuration,3000\n1,0,Xyz_A,5,5,1\n0,1,XYZ_A,0,5,1\n"));
    assertThat(summary.games().get(0).tables())
        .extracting(Table::key)
        .containsExactly("ships", "research", "races", "matchups", "lengths");
    assertThat(
            cells(
                table(summary, "races"),
                "race",
                "games",
                "fleets",
                "mean_value_built",
                "value_survival_rate",
                "spending_per_minute"))
        .containsExactly(
            "Hiigaran 2 2 650 0.231 43.333", "Vaygr 2 2 1100 0.773 73.333", "Xyz 1 2 5 0.5 0.1");
    assertThat(cells(table(summary, "matchups"), "matchup", "race", "games", "ahead_rate"))
        .containsExactly(
            "Hiigaran v Vaygr Hiigaran 2 0.5", "Hiigaran v Vaygr Vaygr 2 0.5", "Xyz v Xyz Xyz 1 -");
    assertThat(
            cells(
                table(summary, "lengths"),
                "games",
                "shortest_ms",
                "lower_quartile_ms",
                "median_ms",
                "upper_quartile_ms",
                "longest_ms",
                "mean_ms"))
        .containsExactly("3 600000 900000 1200000 2100000 3000000 1600000");
  }

  @Test
  void setsTwoFoldersSideBySide() throws IOException {
    Summary summary =
        summarise(write("old", SCOUTS), write("new", SCOUTS.replace("600", "601"), CAPTURE));
    assertThat(cells(table(summary, "ships"), "ship", "folder", "build_rate", "survival_rate"))
        .startsWith("Hgn_Frigate old 0 -", "Hgn_Frigate new 0.667 0.5");
    assertThat(
            cells(
                table(summary, "changes"),
                "subject",
                "measure",
                "before",
                "before_sample",
                "after",
                "after_sample",
                "change"))
        .hasSize(7)
        .contains(
            "Vgr_Bomber survival rate 0 1 0.667 3 0.667",
            "Armour 1 (Hiigaran) research rate 1 1 0.5 2 -0.5")
        .endsWith("Vgr_Bomber spending share 1 1 0.682 2 -0.318");
  }

  @Test
  void aChangeOfCostComesFirst() throws IOException {
    Summary summary =
        summarise(write("old", SCOUTS), write("new", SCOUTS.replace("300", "360"), CAPTURE));
    assertThat(
            cells(
                table(summary, "changes"),
                "subject",
                "measure",
                "before",
                "after",
                "change",
                "before_text",
                "after_text"))
        .startsWith("Hgn_Scout mean cost 300 360 0.2 300 RU 360 RU")
        .contains("Vgr_Bomber survival rate 0 0.667 0.667 0% 66.7%")
        .noneMatch(row -> row.startsWith("Vgr_Bomber mean cost"));
  }

  @Test
  void foldersOfOneNameStayApart() throws IOException {
    Summary summary = summarise(write("old/Logfiles", SCOUTS), write("new/Logfiles", CAPTURE));
    assertThat(cells(table(summary, "lengths"), "folder"))
        .satisfiesExactly(
            first -> assertThat(first).endsWith("old/Logfiles"),
            second -> assertThat(second).endsWith("new/Logfiles"));
  }

  @Test
  void filesNamedOneByOneGoWithTheirFolder() throws IOException {
    Path games = write("a", SCOUTS, CAPTURE);
    assertThat(summarise(games.resolve("0.csv"), games.resolve("1.csv")).games())
        .isEqualTo(summarise(games).games());
  }

  @Test
  void sumsUpTwoThousandGames() throws IOException {
    Path games =
        write(
            "many",
            IntStream.range(0, 2000)
                .mapToObj(i -> (i % 4 == 0 ? CAPTURE : SCOUTS).replaceFirst("\\d+", "" + (600 + i)))
                .toArray(String[]::new));
    Summary summary = summarise(games);
    assertThat(cells(table(summary, "ships"), "ship", "fleets", "build_rate", "squadrons_built"))
        .contains("Hgn_Scout 2000 0.75 3000");
    assertThat(Postgame.create().withThreads(1).analyze(games).summary()).isEqualTo(summary);
  }

  @Test
  void theExamplesAreCleanAndInOrderOfPlay() {
    Analysis analysis =
        Postgame.create()
            .analyze(
                Corpus.project("examples/homeworld/patch-1"),
                Corpus.project("examples/homeworld/patch-2"));
    assertThat(analysis.reports())
        .hasSize(8)
        .allMatch(report -> report.problems().listed().isEmpty());
    assertThat(
            analysis.reports().stream()
                .map(report -> String.valueOf(Dumps.detail(report, "ended_at")))
                .toList())
        .isSorted();
  }

  private Path write(String name, String... games) throws IOException {
    Path own = Files.createDirectories(folder.resolve(name));
    for (int i = 0; i < games.length; i++) {
      Files.writeString(own.resolve(i + ".csv"), games[i]);
    }
    return own;
  }

  private static Summary summarise(Path... paths) {
    return Postgame.create().withThreads(3).analyze(paths).summary();
  }

  private static Table table(Summary summary, String key) {
    return summary.games().get(0).tables().stream()
        .filter(table -> table.key().equals(key))
        .findFirst()
        .orElseThrow();
  }
}
