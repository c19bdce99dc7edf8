package dev.postgame.game.homeworld;

import static dev.postgame.game.homeworld.Dumps.DUEL;
import static dev.postgame.game.homeworld.Dumps.cells;
import static dev.postgame.game.homeworld.Dumps.detail;
import static dev.postgame.game.homeworld.Dumps.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.postgame.Postgame;
import dev.postgame.model.BarChart;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Report;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FleetReportTest {
  @Test
  void addsUpEachPlayersRows() {
    Report report = read(DUEL);
    assertThat(
            cells(
                report.players(),
                "id",
                "race",
                "squadrons_built",
                "squadrons_lost",
                "ships_built",
                "ships_lost",
                "upgrades"))
        .containsExactly("0 Hiigaran 3 1 11 5 2", "1 Vaygr 2 1 7 6 1");
    assertThat(cells(report.players(), "value_built", "value_surviving", "value_lost"))
        .containsExactly("3701 3250.5 450.5", "2550 2000 550");
    assertThat(report.players().rows().get(1).number("spending_per_minute"))
        .isCloseTo(2550 / (600.5 / 60), within(1e-9));
    assertThat(report.durationMs()).isEqualTo(600_500);
    assertThat(report.events()).isEqualTo(new EventCounts(8, Map.of()));
    assertThat(report.problems().listed()).isEmpty();
    assertThat(detail(report, "cost_per")).isEqualTo("squadron");
  }

  @Test
  void multipliesCostsBySizeOnRequest() {
    Report report = read(Postgame.create().withSetting("cost-per", "ship"), Dumps.NAME, DUEL);
    assertThat(cells(report.players(), "value_built", "value_surviving", "value_lost"))
        .containsExactly("7305 5052.5 2252.5", "5300 2000 3300");
    assertThat(detail(report, "cost_per")).isEqualTo("ship");
  }

  @Test
  void listsShipTypesWithoutCaseAndResearchWithLevels() {
    Report report = read(DUEL.replace("0,0,Hgn_Interceptor", "0,0,hgn_INTERCEPTOR"));
    assertThat(
            cells(
                report.table("ships").orElseThrow(),
                "player",
                "ship",
                "squadrons_built",
                "value_built"))
        .containsExactly(
            "0 Hgn_Carrier 1 2800",
            "0 Hgn_Interceptor 2 901",
            "1 Vgr_Destroyer 1 2000",
            "1 Vgr_Bomber 1 550");
    assertThat(cells(report.table("research").orElseThrow(), "player", "upgrade", "level"))
        .containsExactly(
            "0 InterceptorMAXSPEEDUpgrade 1", "0 InterceptorMAXSPEEDUpgrade 2", "1 CorvetteTech -");
  }

  @Test
  void chartsBuiltAgainstSurviving() {
    List<BarChart> charts =
        read(Postgame.create().withVisuals(), Dumps.NAME, DUEL).visuals().barCharts();
    assertThat(charts).extracting(BarChart::player).containsExactly("0", "1");
    assertThat(charts.get(0).bars())
        .containsExactly(
            new BarChart.Bar("Hgn_Carrier", List.of(2800.0, 2800.0)),
            new BarChart.Bar("Hgn_Interceptor", List.of(901.0, 450.5)));
  }

  @Test
  void inventsNoWinnerTimesOrTeams() {
    Report report = read(Postgame.create(), Dumps.NAME, DUEL);
    assertThat(report.winner()).isNull();
    assertThat(report.startedAt()).isNull();
    assertThat(report.moments()).isEmpty();
    assertThat(report.teams().rows()).isEmpty();
    assertThat(detail(report, "most_valuable_fleet")).isEqualTo("Player 0");
    assertThat(detail(read(DUEL + "1,1,Vgr_Carrier,1250.5,1250.5,1"), "most_valuable_fleet"))
        .isNull();
  }

  @Test
  void takesTheRaceOfMostSquadronsAndKeepsAModsPrefix() {
    Report report =
        read(
            DUEL
                + "1,0,Vgr_BattleCruiser,4000,4000,1\n1,10,Xyz_Cube,5,5,1\n1,2,Rock,0,0,1\nupgrade,3,Tech\n");
    assertThat(cells(report.players(), "id", "race"))
        .containsExactly("0 Hiigaran", "1 Vaygr", "2 -", "3 -", "10 Xyz");
  }

  @ParameterizedTest
  @CsvSource({
    "univstats-(Synthetic).2026.3.8.9-5-7.csv, Synthetic, 2026-03-08T09:05:07",
    "UNIVSTATS-(Mod v1.2 (beta)).2026.03.08.09-05-00.CSV, Mod v1.2 (beta), 2026-03-08T09:05:00",
    "univstats-Synthetic.2026.12.31.23-59-59, Synthetic, 2026-12-31T23:59:59",
    "univstats-().2026.3.8.9-5-7 - Copy.csv, , 2026-03-08T09:05:07",
    "univstats-(Synthetic).2026.2.30.9-5-7.csv, Synthetic, ",
    "final.csv, , "
  })
  void readsTheFileName(String name, @Nullable String campaign, @Nullable String endedAt) {
    Report report = read(Postgame.create(), name, DUEL);
    assertThat(detail(report, "campaign")).isEqualTo(campaign);
    assertThat(detail(report, "ended_at")).isEqualTo(endedAt);
    assertThat(report.id()).isEqualTo(name.replaceFirst("(?i)\\.csv$", ""));
  }
}
