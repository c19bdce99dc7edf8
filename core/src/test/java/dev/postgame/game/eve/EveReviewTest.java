package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.BRAVO;
import static dev.postgame.game.eve.Practice.CHARLIE;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Practice.TWO;
import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.figure;
import static dev.postgame.game.eve.Results.only;
import static dev.postgame.game.eve.Results.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.model.BarChart;
import dev.postgame.model.Chart;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EveReviewTest {
  private final Path folder;

  EveReviewTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void measuresFocusAndTheDelayInSwitching() throws IOException {
    new Log(ALPHA)
        .hit(0, ALPHA, ONE, 300)
        .hit(12, ALPHA, TWO, 300)
        .hit(20, ALPHA, TWO, 100)
        .writeTo(folder);
    new Log(BRAVO)
        .hit(1, BRAVO, ONE, 100)
        .hit(13, BRAVO, ONE, 100)
        .hit(19, BRAVO, TWO, 100)
        .writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(report.teams().row("fleet").orElseThrow().number("focus")).isEqualTo(0.9);
    assertThat(figure(report, ALPHA, "switch_delay_ms")).isEqualTo(0);
    assertThat(figure(report, BRAVO, "switch_delay_ms")).isEqualTo(7000);
    assertThat(report.visuals().charts())
        .filteredOn(chart -> chart.key().equals("focus"))
        .flatExtracting(chart -> chart.series().get(0).points())
        .extracting(Chart.Point::value)
        .containsExactly(100.0, 80.0, 100.0);
  }

  @Test
  void measuresLogisticsResponseAndWaste() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .repair(0, CHARLIE, ALPHA, 0)
                    .hit(5, ONE, ALPHA, 400)
                    .hit(8, ONE, ALPHA, 100)
                    .repair(11, CHARLIE, ALPHA, 96)
                    .hit(12, ONE, ALPHA, 50)
                    .hit(60, ONE, ALPHA, 7)
                    .text()));
    assertThat(rows(report, "responses"))
        .extracting(
            row ->
                row.get("t") + " " + row.get("response_ms") + " " + row.get("damage_before_repair"))
        .containsExactly("5000 6000 500", "60000 null 7");
    assertThat(figure(report, CHARLIE, "response_ms")).isEqualTo(6000);
    assertThat(figure(report, CHARLIE, "wasted_cycles")).isEqualTo(1);
  }

  @Test
  void countsHitQualityByWeapon() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .hit(0, ALPHA, ONE, 9, Log.GUN, "Wrecks")
                    .miss(1, ALPHA, ONE, Log.GUN)
                    .hit(2, ALPHA, ONE, 9, "Nova Rocket", "Hits")
                    .hit(2, ALPHA, ONE, 9, "'Augmented' Ogre", "Grazes")
                    .text()));
    assertThat(rows(report, "weapons"))
        .extracting(
            row ->
                row.get("kind")
                    + " "
                    + row.get("accuracy")
                    + " "
                    + row.get("grazes")
                    + " "
                    + row.get("wrecks"))
        .containsExactly("drone 1.0 1 0", "ship 0.5 0 1", "ship null 0 0");
    assertThat(report.visuals().barCharts().get(0).bars())
        .startsWith(
            new BarChart.Bar("Misses", List.of(1.0, 0.0)),
            new BarChart.Bar("Grazes", List.of(0.0, 1.0)),
            new BarChart.Bar("Glances Off", List.of(0.0, 0.0)),
            new BarChart.Bar("Hits", List.of(0.0, 0.0)));
  }

  @Test
  void idleTimeIsTheLongGapsBetweenOwnActs() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .hit(0, ALPHA, ONE, 1)
                    .hit(20, ALPHA, ONE, 1)
                    .hit(35, ONE, ALPHA, 1)
                    .hit(50, ALPHA, ONE, 1)
                    .text()));
    assertThat(figure(report, ALPHA, "idle_ms")).isEqualTo(30_000);
    assertThat(figure(report, ONE, "idle_ms")).isNull();
  }

  @Test
  void aCapsuleShowsADeath() {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .hit(0, ALPHA, ONE, 5)
                    .hit(15, ALPHA, ONE, 70)
                    .hit(25, ALPHA, ONE, 30)
                    .hit(40, ALPHA, new Ship(ONE.pilot(), "Capsule"), 1)
                    .text()));
    assertThat(rows(report, "deaths"))
        .extracting(
            row ->
                row.get("t")
                    + " "
                    + row.get("ship")
                    + " "
                    + row.get("damage_taken")
                    + " "
                    + row.get("inferred"))
        .containsExactly("25000 Barghest 100 true");
  }

  @ParameterizedTest
  @CsvSource({
    "Heavy Pulse Laser II,fast one,Target One",
    "Stasis Webifier II,Target Two's Sleipnir,Target Two",
    "Stasis Webifier II,fast one,",
    "Heavy Pulse Laser II,Synthetic Pirate,"
  })
  void anExplosionMeansTheShipNamedOrTheModulesTarget(
      String module, String ship, @Nullable String victim) {
    Report report =
        only(
            analyze(
                new Log(ALPHA)
                    .combat(0, "17 from Synthetic Pirate - Grazes")
                    .hit(0, TWO, ALPHA, 5)
                    .hit(5, ALPHA, ONE, 5)
                    .notice(6, module + " deactivates as " + ship + " begins to explode.")
                    .text()));
    assertThat(rows(report, "deaths").stream().map(row -> row.text("player")).toList())
        .isEqualTo(Stream.ofNullable(victim).toList());
  }

  @Test
  void silenceAfterHeavyDamageIsADeathOnlyInAMatch() throws IOException {
    new Log(ALPHA)
        .hit(5, ONE, ALPHA, 5)
        .hit(10, ALPHA, ONE, 4000)
        .hit(60, ALPHA, TWO, 5)
        .writeTo(folder);
    assertThat(rows(only(analyze(folder)), "deaths")).isEmpty();
    new Chat().say(0, "go").say(70, "gf").writeTo(folder);
    assertThat(figure(only(analyze(folder)), ONE, "deaths")).isEqualTo(1);
  }

  @Test
  void aPilotWhoFallsSilentOutsideAMatchMayHaveDied() throws IOException {
    new Log(ALPHA).hit(5, ONE, ALPHA, 6000).notice(90, "Drones engaging it").writeTo(folder);
    new Log(BRAVO).hit(5, ONE, BRAVO, 6000).hit(60, BRAVO, ONE, 5).writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(figure(report, ALPHA, "deaths")).isNull();
    assertThat(figure(report, BRAVO, "deaths")).isEqualTo(0);
    assertThat(report.teams().row("fleet").orElseThrow().get("deaths")).isNull();
  }

  @Test
  void theLastShipUnderFireInAMatchMayHaveDiedUnlessItFiresOn() throws IOException {
    new Chat().say(0, "go").say(70, "gf").writeTo(folder);
    new Log(ALPHA).hit(60, ONE, ALPHA, 6000).writeTo(folder);
    new Log(BRAVO).hit(60, TWO, BRAVO, 6000).hit(62, BRAVO, TWO, 5).writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(figure(report, ALPHA, "deaths")).isNull();
    assertThat(figure(report, BRAVO, "deaths")).isEqualTo(0);
  }

  @ParameterizedTest
  @CsvSource({"4,4,5", "4,4,4", "4,5,6", "9,10,10"})
  void turningFromADeadTargetCostsNoFocus(int killed, int stampedLate, int turned)
      throws IOException {
    new Log(ALPHA)
        .hit(0, ALPHA, ONE, 100)
        .hit(killed, ALPHA, ONE, 100)
        .notice(killed, Log.GUN + " deactivates as it begins to explode.")
        .hit(turned, ALPHA, TWO, 300)
        .writeTo(folder);
    new Log(BRAVO).hit(stampedLate, BRAVO, ONE, 100).hit(turned, BRAVO, TWO, 300).writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(figure(report, ALPHA, "focus")).isEqualTo(1);
    assertThat(figure(report, BRAVO, "focus")).isEqualTo(1);
    assertThat(figure(report, BRAVO, "switch_delay_ms")).isEqualTo(0);
  }

  @Test
  void leavingATargetBeforeItDiesStillCostsFocus() throws IOException {
    new Log(ALPHA)
        .hit(0, ALPHA, ONE, 100)
        .hit(4, ALPHA, ONE, 100)
        .notice(4, Log.GUN + " deactivates as it begins to explode.")
        .writeTo(folder);
    new Log(BRAVO).hit(2, BRAVO, TWO, 100).hit(6, BRAVO, TWO, 300).writeTo(folder);
    assertThat(figure(only(analyze(folder)), BRAVO, "focus")).isEqualTo(0.75);
  }
}
