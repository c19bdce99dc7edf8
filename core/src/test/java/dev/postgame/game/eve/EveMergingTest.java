package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.BRAVO;
import static dev.postgame.game.eve.Practice.CHARLIE;
import static dev.postgame.game.eve.Practice.DELTA;
import static dev.postgame.game.eve.Practice.ECHO;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Practice.TWO;
import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.codes;
import static dev.postgame.game.eve.Results.figure;
import static dev.postgame.game.eve.Results.only;
import static dev.postgame.game.eve.Results.row;
import static dev.postgame.game.eve.Results.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Analysis;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EveMergingTest {
  private final Path folder;

  EveMergingTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @ParameterizedTest
  @EnumSource
  void anEventInTwoLogsCountsOnceAndRepeatsInOneAllCount(Ship.Overview overview)
      throws IOException {
    new Log(CHARLIE, overview)
        .repair(0, CHARLIE, ALPHA, 96)
        .repair(0, CHARLIE, ALPHA, 96)
        .repair(4, CHARLIE, ALPHA, 96)
        .writeTo(folder);
    new Log(ALPHA, overview)
        .repair(1, CHARLIE, ALPHA, 96)
        .repair(1, CHARLIE, ALPHA, 96)
        .repair(4, CHARLIE, ALPHA, 96)
        .writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(report.teams().row("fleet").orElseThrow().number("repair_cycles")).isEqualTo(3);
    assertThat(figure(report, CHARLIE, "repair_done")).isEqualTo(288);
    assertThat(figure(report, ALPHA, "repair_taken")).isEqualTo(288);
    assertThat(report.problems().listed()).isEmpty();
  }

  @Test
  void twoRepairersInOneHullAreToldApartByTheirOwnLogs() throws IOException {
    Ship twin = new Ship("Example Twin", CHARLIE.hull());
    new Log(ALPHA, Ship.Overview.HULL_ONLY)
        .repair(0, CHARLIE, ALPHA, 96)
        .repair(0, twin, ALPHA, 96)
        .writeTo(folder);
    new Log(CHARLIE).repair(0, CHARLIE, ALPHA, 96).writeTo(folder);
    new Log(twin).repair(0, twin, ALPHA, 96).writeTo(folder);
    assertThat(only(analyze(folder)).players().rows())
        .extracting(
            row -> row.get("repair_done") + "/" + row.get("repair_taken") + " " + row.text("ship"))
        .containsExactly("0/192 Absolution", "96/0 Guardian", "96/0 Guardian");
  }

  @Test
  void aChristenedShipIsNoPilotOnceItsOwnersLogShowsWhoseItIs() throws IOException {
    Ship christened = new Ship("fast one", CHARLIE.hull());
    Ship stranger = new Ship("Example Stranger", CHARLIE.hull());
    new Log(ALPHA)
        .repair(0, christened, ALPHA, 96)
        .repair(4, christened, ALPHA, 80)
        .repair(4, stranger, ALPHA, 80)
        .writeTo(folder);
    new Log(CHARLIE).repair(1, CHARLIE, ALPHA, 96).repair(4, CHARLIE, ALPHA, 80).writeTo(folder);
    assertThat(only(analyze(folder)).players().rows())
        .extracting(
            row -> row.get("id") + " " + row.get("repair_done") + "/" + row.get("repair_taken"))
        .containsExactly(
            "Example Alpha 0/256", "Example Charlie 176/0", "Example Stranger 80/null");
  }

  @Test
  void aKnownPilotIsFoundBetweenATickerAndAHull() throws IOException {
    new Log(ALPHA).repairedBy(0, "SYN Example Charlie Guardian", 96).writeTo(folder);
    new Log(CHARLIE).hit(0, CHARLIE, ONE, 1).writeTo(folder);
    assertThat(figure(only(analyze(folder)), CHARLIE, "repair_done")).isEqualTo(96);
  }

  @Test
  void aPilotsNameMayBePartOfTheHulls() throws IOException {
    Ship guard = new Ship("Guard", "Guardian");
    new Log(ALPHA).repairedBy(0, "Guard Guardian", 96).writeTo(folder);
    new Log(guard).hit(0, guard, ONE, 1).writeTo(folder);
    assertThat(figure(only(analyze(folder)), guard, "repair_done")).isEqualTo(96);
  }

  @Test
  void aHullIsCutOffALabelThatRunsItTogetherWithAnUnknownPilot() {
    Report report =
        only(analyze(new Log(ALPHA).repairedBy(0, "Example Charlie Guardian", 96).text()));
    assertThat(row(report, CHARLIE).text("ship")).isEqualTo("Guardian");
  }

  @Test
  void aWildTimeGetsAWarning() {
    Analysis analysis =
        analyze(
            new Log(ALPHA)
                .hit(0, ALPHA, ONE, 1)
                .hit(99_999_999, ALPHA, ONE, 1)
                .hit(2, ALPHA, ONE, 1)
                .text());
    assertThat(analysis.summary().problems().listed())
        .extracting(problem -> problem.line() + " " + problem.code())
        .containsExactly("8 time-backwards");
  }

  @Test
  void aScrambleSeenByBystandersCountsOnce() throws IOException {
    new Log(ALPHA).scramble(0, ECHO, ONE).scramble(30, ECHO, ONE).writeTo(folder);
    new Log(BRAVO, Ship.Overview.DASHES).scramble(1, ECHO, ONE).writeTo(folder);
    new Log(DELTA, Ship.Overview.HULL_ONLY).scramble(1, ECHO, ONE).writeTo(folder);
    assertThat(figure(only(analyze(folder)), ECHO, "tackle_done")).isEqualTo(2);
  }

  @Test
  void aLogSharedTwiceCountsOnce() throws IOException {
    Log log = new Log(ALPHA).hit(0, ALPHA, ONE, 100).hit(0, ALPHA, ONE, 100);
    log.writeTo(folder);
    Files.writeString(folder.resolve("longer.txt"), log.hit(5, ALPHA, ONE, 7).text());
    Files.writeString(folder.resolve("trimmed.txt"), new Log(ALPHA).hit(5, ALPHA, ONE, 7).text());
    Analysis analysis = analyze(folder);
    assertThat(figure(only(analysis), ALPHA, "damage_done")).isEqualTo(207);
    assertThat(codes(analysis)).containsExactly("duplicate");
  }

  @Test
  void aLogThatStopsIsPartialAndNoDeath() throws IOException {
    new Chat().say(0, "go").say(100, "gf").writeTo(folder);
    new Log(ALPHA).hit(10, ONE, ALPHA, 9000).writeTo(folder);
    new Log(CHARLIE).repair(10, CHARLIE, ALPHA, 96).hit(95, ONE, CHARLIE, 1).writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(row(report, ALPHA).get("partial")).isEqualTo(true);
    assertThat(row(report, CHARLIE).get("partial")).isEqualTo(false);
    assertThat(rows(report, "deaths")).isEmpty();
    assertThat(figure(report, ALPHA, "deaths")).isNull();
  }

  @Test
  void sidesSurviveFriendlyFireAndCanBeCorrected() throws IOException {
    new Log(ALPHA)
        .hit(0, CHARLIE, ALPHA, 300)
        .repair(1, CHARLIE, ALPHA, 0)
        .hit(2, BRAVO, ALPHA, 50)
        .hit(3, ALPHA, ONE, 10)
        .writeTo(folder);
    assertThat(
            Stream.of(ALPHA, CHARLIE, BRAVO, ONE)
                .map(ship -> row(only(analyze(folder)), ship).text("team")))
        .containsExactly("fleet", "fleet", "opponents", "opponents");
    Analysis corrected = analyze(folder, "fleet", "example bravo, Nobody");
    assertThat(row(only(corrected), BRAVO).text("team")).isEqualTo("fleet");
    assertThat(codes(corrected)).containsExactly("unknown-player");
  }

  @Test
  void theFleetIsTheSideWithMoreLogs() throws IOException {
    new Log(ALPHA).hit(0, ONE, ALPHA, 10).writeTo(folder);
    new Log(ONE).hit(0, ONE, ALPHA, 10).writeTo(folder);
    new Log(TWO).repair(0, TWO, ONE, 10).writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(row(report, ALPHA).text("team")).isEqualTo("opponents");
    assertThat(figure(report, ALPHA, "damage_taken")).isEqualTo(10);
  }
}
