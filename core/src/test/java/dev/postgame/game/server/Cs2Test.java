package dev.postgame.game.server;

import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.tag;
import static dev.postgame.game.server.Script.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Cs2Test {
  private static final String CT1 = tag(1, "CT");
  private static final String CT2 = tag(2, "CT");
  private static final String T3 = tag(3, "TERRORIST");
  private static final String T4 = tag(4, "TERRORIST");
  private static final String FREEZE = "Starting Freeze period";
  private static final String START = "World triggered 'Match_Start' on 'de_test'";
  private static final String PLAY = "World triggered 'Round_Start'";
  private static final String OVER = "Game Over: competitive  de_test score 1:0 after 1 min";

  private static Script started() {
    Script log = new Script();
    Stream.of(CT1, CT2, T3, T4).forEach(player -> log.add(player + " picked up 'knife'"));
    return log.add(FREEZE, START, PLAY);
  }

  private static String hit(String attacker, String victim, int damage, int health) {
    return attacker
        + " [10 -20 30] attacked "
        + victim
        + " [400 500 -60] with 'ak47' (damage '"
        + damage
        + "') (damage_armor '0') (health '"
        + health
        + "') (armor '0') (hitgroup 'chest')";
  }

  private static String kill(String killer, String victim) {
    return killer + " [10 -20 30] killed " + victim + " [400 500 -60] with 'ak47'";
  }

  private static String suicide(String player) {
    return player + " [1 2 3] committed suicide with 'world'";
  }

  private static String win(String side, int ct, int t) {
    return "Team '" + side + "' triggered 'SFUI_Notice_Win' (CT '" + ct + "') (T '" + t + "')";
  }

  private static String[] scoreboard(int nextRound, String... rows) {
    return Stream.concat(
            Stream.of(
                FREEZE,
                "JSON_BEGIN{",
                "'round_number' : '" + nextRound + "',",
                "'fields' : ' accountid, team, kills, deaths,assists, dmg, firstk'"),
            Stream.of(rows).map(row -> "'player_0' : '" + row + "'"))
        .toArray(String[]::new);
  }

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
  void onlyTheLastStartCountsAndTheRestIsNoted() {
    Report report =
        started()
            .add(
                kill(T3, CT1),
                win("TERRORIST", 0, 1),
                FREEZE,
                START,
                PLAY,
                kill(CT1, T3),
                win("CT", 1, 0),
                OVER,
                suicide(CT1))
            .report();
    assertThat(stat(report, 3, "kills")).isZero();
    assertThat(stat(report, 1, "deaths")).isZero();
    assertThat(report.events().skipped()).isEqualTo(2);
  }

  @Test
  void aLogThatStopsGivesTheMatchSoFar() {
    Report report =
        started().add(hit(CT1, T3, 40, 60), win("CT", 1, 0), kill(CT1, T4), FREEZE).report();
    assertThat(stat(report, 1, "rounds_played")).isEqualTo(1);
    assertThat(stat(report, 1, "kills")).isEqualTo(1);
    assertThat(report.winner()).isNull();
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void noCompletedRoundOrOnlyAKnifeRoundIsNoMatch() {
    assertThat(started().add(kill(CT1, T3)).reports()).isEmpty();
    assertThat(started().add(win("CT", 1, 0)).world("Restart_Round_(1_second)").reports())
        .isEmpty();
    assertThat(new Script().add(START, PLAY, win("CT", 1, 0), OVER).reports()).isEmpty();
    assertThat(started().add(kill(CT1, T3).replace("ak47", "knife_t"), win("CT", 1, 0)).reports())
        .isEmpty();
  }

  @Test
  void anAbandonedMatchStandsUnlessAnotherTakesItsPlace() {
    Script log =
        started()
            .add(kill(CT1, T3), win("CT", 1, 0), FREEZE, PLAY, win("CT", 2, 0))
            .skip(7200)
            .add(scoreboard(1, "1, 3, 0, 0, 0, 0.00, 0"))
            .add(START);
    assertThat(stat(log.report(), 1, "kills")).isEqualTo(1);
    assertThat(warnings(log.report())).isEmpty();
    assertThat(stat(log.add(PLAY, win("CT", 1, 0), OVER).report(), 1, "kills")).isZero();
  }

  @Test
  void oneLogMayHoldSeveralMatches() {
    List<Report> reports =
        started()
            .add(
                kill(CT1, T3),
                win("CT", 1, 0),
                OVER,
                FREEZE,
                START,
                PLAY,
                kill(T3, CT1),
                win("TERRORIST", 0, 1),
                OVER)
            .reports();
    assertThat(reports)
        .extracting(Report::id, Report::winner)
        .containsExactly(tuple("test", "started_ct"), tuple("test-2", "started_t"));
  }

  @Test
  void teamsPersistWhenSidesSwap() {
    Script log = started().add("Team playing 'CT': Team One", kill(CT1, T3), win("CT", 1, 0));
    for (int player = 1; player <= 4; player++) {
      log.add(
          tag(player, "").replace("<>", "")
              + " switched from team "
              + (player <= 2 ? "<CT> to <TERRORIST>" : "<TERRORIST> to <CT>"));
    }
    Report report =
        log.add(
                FREEZE,
                PLAY,
                kill(tag(1, "TERRORIST"), tag(3, "CT")),
                kill(tag(1, "TERRORIST"), tag(4, "CT")),
                win("TERRORIST", 0, 2),
                OVER)
            .report();
    assertThat(report.teams().rows())
        .extracting(row -> row.text("name"), row -> row.number("score"), row -> row.number("kills"))
        .containsExactly(tuple("Team One", 2.0, 3.0), tuple("Started as TERRORIST", 0.0, 0.0));
    assertThat(report.table("sides").orElseThrow().rows())
        .filteredOn(row -> Script.id(1).equals(row.text("player")))
        .extracting(
            row -> row.text("side"), row -> row.number("kills"), row -> row.number("rounds_played"))
        .containsExactly(tuple("CT", 1.0, 1.0), tuple("TERRORIST", 2.0, 1.0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRestoredBackupTakesBackAllButDamage(boolean withScoreboard) {
    Script log =
        started()
            .add(
                win("CT", 1, 0),
                FREEZE,
                PLAY,
                hit(T3, CT1, 150, 0),
                kill(T3, CT1),
                win("TERRORIST", 1, 1),
                FREEZE,
                suicide(T3));
    if (withScoreboard) {
      log.add(scoreboard(2, "3, 2, 0, 0, 0, 100.00, 0"));
    } else {
      log.add(
          "World triggered 'Match_Reloaded' on 'de_test'",
          "World triggered 'SFUI_Notice_Round_Draw' (CT '1') (T '0')",
          FREEZE);
    }
    Report report = log.add(PLAY, win("CT", 2, 0), OVER).report();
    assertThat(
            Stream.of("kills", "deaths", "opening_kills", "effective_damage", "rounds_played")
                .map(key -> stat(report, 3, key)))
        .containsExactly(0.0, 0.0, 0.0, 100.0, 2.0);
    assertThat(report.teams().rows())
        .extracting(row -> row.number("score"))
        .containsExactly(2.0, 0.0);
    assertThat(report.problems().counts()).containsEntry("round-annulled", 1L);
    assertThat(warnings(report)).isEmpty();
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

  @Test
  void aPauseStopsTheClockOnlyInAFreezePeriod() {
    Script log =
        started()
            .add("Match pause is enabled - mp_pause_match")
            .skip(50)
            .add(win("CT", 1, 0), FREEZE)
            .skip(3600)
            .add("Match pause is disabled - mp_unpause_match", PLAY, win("CT", 2, 0));
    assertThat(log.report().durationMs()).isEqualTo(56_000);
    assertThat(warnings(log.report())).isEmpty();
  }

  @Test
  void aLogThatBeginsLateKeepsTheScoreAndSaysSo() {
    Report report =
        new Script()
            .add(PLAY, kill(CT1, T3), win("CT", 5, 3))
            .add(scoreboard(9, "1, 3, 7, 0, 0, 0.00, 1"))
            .report();
    assertThat(report.teams().rows())
        .extracting(row -> row.number("score"))
        .containsExactly(5.0, 3.0);
    assertThat(report.problems().counts())
        .containsKey("no-start")
        .doesNotContainKey("scoreboard-differs");
  }

  @Test
  void linesSentOverHttpReadTheSame() {
    String log = started().add(kill(CT1, T3), win("CT", 1, 0), OVER).toString();
    assertThat(Script.only(log.replaceAll("(?m)^L (.{21}): ", "$1.250 - ")).players())
        .isEqualTo(Script.only(log).players());
  }
}
