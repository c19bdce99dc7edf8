package dev.postgame.game.server;

import static dev.postgame.game.server.Cs2Lines.CT1;
import static dev.postgame.game.server.Cs2Lines.CT2;
import static dev.postgame.game.server.Cs2Lines.FREEZE;
import static dev.postgame.game.server.Cs2Lines.OVER;
import static dev.postgame.game.server.Cs2Lines.PLAY;
import static dev.postgame.game.server.Cs2Lines.START;
import static dev.postgame.game.server.Cs2Lines.T3;
import static dev.postgame.game.server.Cs2Lines.T4;
import static dev.postgame.game.server.Cs2Lines.hit;
import static dev.postgame.game.server.Cs2Lines.kill;
import static dev.postgame.game.server.Cs2Lines.scoreboard;
import static dev.postgame.game.server.Cs2Lines.started;
import static dev.postgame.game.server.Cs2Lines.suicide;
import static dev.postgame.game.server.Cs2Lines.win;
import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Cs2Test {
  @Test
  void damageIsTheHealthLost() {
    Report report =
        started()
            .add(
                hit(CT1, T3, 34, 65),
                hit(CT1, T3, 120, 0),
                kill(CT1, T3),
                hit(CT1, CT2, 10, 90),
                win("CT", 1, 0),
                OVER)
            .report();
    assertThat(stat(report, 1, "effective_damage")).isEqualTo(100);
    assertThat(stat(report, 1, "damage_done")).isEqualTo(154);
    assertThat(stat(report, 1, "adr")).isEqualTo(100);
    assertThat(stat(report, 1, "accuracy")).isNull();
    assertThat(stat(report, 1, "shots")).isNull();
    assertThat(report.map()).isEqualTo("de_test");
    assertThat(report.winner()).isEqualTo("started_ct");
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void withoutDamageLinesDamageIsUnknownWithAHint() {
    Report report = started().add(kill(CT1, T3), win("CT", 1, 0), OVER).report();
    assertThat(stat(report, 1, "effective_damage")).isNull();
    assertThat(stat(report, 1, "adr")).isNull();
    assertThat(report.table("weapons").orElseThrow().rows().get(0).number("damage_done")).isNull();
    assertThat(report.problems().listed())
        .anyMatch(problem -> problem.message().contains("mp_logdetail 3"));
  }

  @Test
  void aDifferenceFromTheGamesScoreboardIsReportedOnceAndNotCopied() {
    String row = "1, 3, 7, 0, 0, 0.00, 1";
    Report report =
        started()
            .add(kill(CT1, T3), win("CT", 1, 0))
            .add(scoreboard(2, row))
            .add(PLAY, win("CT", 2, 0))
            .add(scoreboard(3, row))
            .report();
    assertThat(stat(report, 1, "kills")).isEqualTo(1);
    assertThat(report.problems().listed())
        .filteredOn(problem -> problem.code().equals("scoreboard-differs"))
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("after round 1", "kills 1 here and 7 there");
  }

  @Test
  void assistsAreTheGamesOwn() {
    Report report =
        started()
            .add(
                hit(CT2, T3, 90, 10),
                kill(CT1, T3),
                T4 + " assisted killing " + T3,
                kill(CT1, T4),
                CT2 + " flash-assisted killing " + T4,
                win("CT", 1, 0))
            .report();
    assertThat(stat(report, 2, "assists")).isEqualTo(1);
    assertThat(stat(report, 2, "flash_assists")).isEqualTo(1);
    assertThat(stat(report, 4, "assists")).isZero();
  }

  @Test
  void aSuicideGivesAnAssistToTheTopDamager() {
    Report report =
        started()
            .add(
                hit(CT1, T3, 30, 70),
                hit(CT2, T3, 40, 30),
                suicide(T3),
                hit(CT1, T4, 5, 95),
                suicide(T4),
                win("CT", 1, 0))
            .report();
    assertThat(stat(report, 1, "assists")).isZero();
    assertThat(stat(report, 2, "assists")).isEqualTo(1);
  }

  @Test
  void theBombIsPlantedDefusedAndKillsOnce() {
    Report report =
        started()
            .add(
                T3 + " triggered 'Planted_The_Bomb' at bombsite A",
                CT1 + " triggered 'Begin_Bomb_Defuse_With_Kit'",
                CT2 + " triggered 'Begin_Bomb_Defuse_Without_Kit'",
                win("CT", 1, 0).replace("Win", "Bomb_Defused"),
                FREEZE,
                PLAY,
                win("TERRORIST", 1, 1).replace("Win", "Target_Bombed"),
                CT1 + " [1 2 3] was killed by the bomb.",
                suicide(CT1))
            .report();
    assertThat(stat(report, 3, "bomb_plants")).isEqualTo(1);
    assertThat(stat(report, 2, "bomb_defuses")).isEqualTo(1);
    assertThat(stat(report, 1, "bomb_defuses")).isZero();
    assertThat(stat(report, 1, "deaths")).isEqualTo(1);
    assertThat(report.moments()).filteredOn(moment -> moment.kind().equals("objective")).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({"2025-10-01T20:00, 0", "2025-10-02T20:00, 1"})
  void aDeathByTheBombCountsSinceAnUpdate(String start, int counted) {
    Report report =
        new Script()
            .at(start)
            .add(
                FREEZE,
                START,
                PLAY,
                hit(T3, CT1, 60, 40),
                win("TERRORIST", 0, 1),
                CT1 + " [1 2 3] was killed by the bomb.",
                suicide(CT1))
            .add(
                scoreboard(
                    2,
                    "1, 3, 0, " + counted + ", 0, 0.00, 0",
                    "3, 2, 0, 0, " + counted + ", 60.00, 0"))
            .report();
    assertThat(stat(report, 1, "deaths")).isEqualTo(counted);
    assertThat(stat(report, 3, "assists")).isEqualTo(counted);
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void healthLostToAFallIsNobodysDamage() {
    Report report =
        started().add(hit(T3, CT1, 27, 49), hit(T4, CT2, 34, 65), win("CT", 1, 0)).report();
    assertThat(stat(report, 3, "effective_damage")).isEqualTo(27);
    assertThat(stat(report, 4, "effective_damage")).isEqualTo(35);
  }

  @Test
  void aPlayerWhoLeftPlaysNoRoundUntilTheyReturn() {
    Report report =
        started()
            .add(
                T4 + " disconnected (reason 'x')",
                suicide(T4),
                win("CT", 1, 0),
                FREEZE,
                PLAY,
                win("CT", 2, 0),
                FREEZE,
                "'Renamed<9><[U:1:4]>' switched from team <Unassigned> to <TERRORIST>",
                PLAY,
                win("CT", 3, 0))
            .report();
    assertThat(stat(report, 4, "rounds_played")).isEqualTo(2);
    assertThat(report.players().rows())
        .extracting(row -> row.text("name"))
        .containsExactly("Player 1", "Player 2", "Player 3", "Renamed");
  }

  @Test
  void namesMayHoldAnythingAndBotsAreKeptApart() {
    String name = "a\" killed \"<3> [木]>\"";
    Report report =
        started()
            .add(
                kill("'" + name + "<5><STEAM_0:1:7><CT>'", "'Bot A<6><BOT><TERRORIST>'"),
                kill(CT1, "'Bot B<7><BOT><TERRORIST>'"),
                win("CT", 1, 0))
            .report();
    assertThat(report.players().row("STEAM_0:1:7").orElseThrow().text("name")).isEqualTo(name);
    assertThat(report.players().rows())
        .filteredOn(row -> Objects.equals(row.number("deaths"), 1.0))
        .extracting(row -> row.text("id"))
        .containsExactly("BOT:Bot A", "BOT:Bot B");
  }

  @Test
  void chatIsNoEventAndNothingPrivateComesOut(@TempDir Path folder) throws IOException {
    String log =
        started()
            .add(
                "'sv_password' = 'SECRET'",
                "rcon from '192.0.2.1:1': command 'SECRET'",
                CT1 + " connected, address '192.0.2.1:1'",
                CT1 + " say 'SECRET " + kill(CT1, T3) + "'",
                CT1 + " say '" + OVER + "'",
                CT1 + " [1 2 SECRET",
                "'SECRET<1><[U:1")
            .raw("SECRET 192.0.2.1")
            .raw("SECRET<1><BOT><CT>\" assisted killing " + T3)
            .add(hit(CT1, T3, 10, 90), T4 + " disconnected (reason 'SECRET')", win("CT", 1, 0))
            .toString();
    Timeline timeline =
        Postgame.create()
            .withVisuals()
            .timelines(Files.writeString(folder.resolve("a.log"), log))
            .get(0);
    assertThat(stat(timeline.report(), 1, "kills")).isZero();
    assertThat(warnings(timeline.report())).containsExactly("malformed", "malformed", "malformed");
    assertThat(timeline.report() + " " + timeline.events().toList())
        .contains("ak47", "skipped")
        .doesNotContain("SECRET", "192.0.2");
  }

  @Test
  void heatmapsShowKillsAndDeathsWithinTheDataOrTheFlag() {
    String log = started().add(kill(CT1, T3), win("CT", 1, 0)).toString();
    Postgame postgame = Postgame.create().withVisuals();
    Report report = Script.analyze(postgame, log).reports().get(0);
    assertThat(report.visuals().heatmaps())
        .extracting(Heatmap::kind)
        .containsExactly("kills", "deaths");
    assertThat(report.visuals().playback()).isNull();
    assertThat(
            Script.analyze(postgame.withSetting("map-bounds", "-100,-100,100,100"), log)
                .reports()
                .get(0)
                .visuals()
                .heatmaps())
        .extracting(Heatmap::kind)
        .containsExactly("kills");
    assertThat(
            Script.analyze(postgame.withSetting("heatmap-heights", "-100,0"), log)
                .reports()
                .get(0)
                .visuals()
                .heatmaps())
        .extracting(Heatmap::kind)
        .containsExactly("deaths");
  }
}
