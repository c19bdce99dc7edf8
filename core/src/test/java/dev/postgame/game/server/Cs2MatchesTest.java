package dev.postgame.game.server;

import static dev.postgame.game.server.Cs2Lines.CT1;
import static dev.postgame.game.server.Cs2Lines.FREEZE;
import static dev.postgame.game.server.Cs2Lines.OVER;
import static dev.postgame.game.server.Cs2Lines.PLAY;
import static dev.postgame.game.server.Cs2Lines.START;
import static dev.postgame.game.server.Cs2Lines.T3;
import static dev.postgame.game.server.Cs2Lines.T4;
import static dev.postgame.game.server.Cs2Lines.hit;
import static dev.postgame.game.server.Cs2Lines.kill;
import static dev.postgame.game.server.Cs2Lines.over;
import static dev.postgame.game.server.Cs2Lines.scoreboard;
import static dev.postgame.game.server.Cs2Lines.started;
import static dev.postgame.game.server.Cs2Lines.suicide;
import static dev.postgame.game.server.Cs2Lines.win;
import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.tag;
import static dev.postgame.game.server.Script.warnings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which lines of a log make a match. */
class Cs2MatchesTest {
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
  void aStartOnAnotherMapLeavesTheUnfinishedMatchStanding() {
    Script log =
        started()
            .add(kill(CT1, T3), win("CT", 1, 0), FREEZE, PLAY, win("CT", 2, 0))
            .add(START.replace("de_test", "de_other"), PLAY, kill(CT1, T3), win("CT", 1, 0), OVER);
    assertThat(log.reports()).extracting(Report::map).containsExactly("de_test", "de_other");
  }

  @Test
  void anotherGamesLinesAreNotPassedOverInSilence() {
    Script log =
        started()
            .add(
                kill(CT1, T3), win("CT", 1, 0), OVER, Script.tag(7, "Red") + " spawned as 'Scout'");
    assertThat(Script.analyze(Postgame.create(), log.toString()).summary().problems().counts())
        .containsKey("other-game");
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
                over(0, 1))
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
                over(0, 2))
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
    Report report = log.add(PLAY, win("CT", 2, 0), over(2, 0)).report();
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

  @ParameterizedTest
  @ValueSource(strings = {"", "mg_active"})
  void theLastLineNamesTheMap(String mapGroup) {
    Report report =
        new Script()
            .add(
                PLAY,
                kill(CT1, T3),
                win("CT", 13, 3),
                "Game Over: competitive " + mapGroup + " de_anubis score 13:3 after 30 min")
            .report();
    assertThat(report.map()).isEqualTo("de_anubis");
    assertThat(report.winner()).isEqualTo("started_ct");
  }

  @Test
  void theGamesOwnScoreNamesTheWinnerWithAWarningIfItDiffers() {
    Report report = started().add(kill(CT1, T3), win("CT", 1, 0), over(1, 2)).report();
    assertThat(report.winner()).isEqualTo("started_t");
    assertThat(warnings(report)).containsExactly("score-differs");
  }

  @Test
  void linesSentOverHttpReadTheSame() {
    String log = started().add(kill(CT1, T3), win("CT", 1, 0), OVER).toString();
    assertThat(Script.only(log.replaceAll("(?m)^L (.{21}): ", "$1.250 - ")).players())
        .isEqualTo(Script.only(log).players());
  }
}
