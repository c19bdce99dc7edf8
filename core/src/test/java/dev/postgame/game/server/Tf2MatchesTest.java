package dev.postgame.game.server;

import static dev.postgame.game.server.Script.scores;
import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.tag;
import static dev.postgame.game.server.Script.warnings;
import static dev.postgame.game.server.Tf2Lines.BLUE;
import static dev.postgame.game.server.Tf2Lines.BLUE_WINS;
import static dev.postgame.game.server.Tf2Lines.MEDIC;
import static dev.postgame.game.server.Tf2Lines.OVER;
import static dev.postgame.game.server.Tf2Lines.RED;
import static dev.postgame.game.server.Tf2Lines.RED_WINS;
import static dev.postgame.game.server.Tf2Lines.capture;
import static dev.postgame.game.server.Tf2Lines.damage;
import static dev.postgame.game.server.Tf2Lines.kill;
import static dev.postgame.game.server.Tf2Lines.score;
import static dev.postgame.game.server.Tf2Lines.started;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.model.Report;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a match is played: pauses, stopwatch, and servers that begin anew. */
class Tf2MatchesTest {
  private static final String HEADER =
      "Log file started (file 'a.log') (game '/srv/tf') (version '1')";

  /** Adds a round in which Blue attacks, with the teams on their first sides or the others. */
  private static Script attack(Script log, boolean swapped, String result, int red, int blue) {
    String defender = tag(swapped ? 3 : 1, "Red");
    String attacker = tag(swapped ? 1 : 3, "Blue");
    return log.world("Round_Start")
        .world("Round_Setup_Begin")
        .add(kill(attacker, defender), result)
        .add(score("current", red, blue));
  }

  @ParameterizedTest
  @CsvSource({
    "Game_Paused, matchpause, Game_Unpaused",
    "Game_Paused, chargeready, Pause_Length",
    "none, matchpause, Match_Resumed",
    "Match_Paused, pause, unpause"
  })
  void aPauseIsNoPlayWhateverAPlugInWritesInIt(String first, String second, String last) {
    Report report =
        started()
            .add(damage(RED, BLUE, 100))
            .world(first)
            .skip(-1)
            .add(BLUE + " triggered '" + second + "'")
            .add(MEDIC + " triggered 'empty_uber'", RED + " say 'go'")
            .skip(297)
            .world(last)
            .add(damage(RED, BLUE, 100), RED_WINS, OVER)
            .report();
    assertThat(report.durationMs()).isEqualTo(8000);
    assertThat(stat(report, 1, "time_played_ms")).isEqualTo(6000);
    assertThat(stat(report, 1, "damage_per_minute")).isEqualTo(2000);
  }

  @Test
  void aCaptureInTheSecondOfTheWinCounts() {
    Report report =
        started()
            .add(RED_WINS)
            .skip(-1)
            .add(capture("Red", RED), capture("Red", MEDIC), kill(RED, BLUE))
            .report();
    assertThat(stat(report, 1, "captures")).isEqualTo(1);
    assertThat(stat(report, 2, "captures")).isZero();
    assertThat(stat(report, 1, "kills")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"Blue, 3, Red", "Red, 2, Blue"})
  void stopwatchIsWonInItsSecondRound(String side, int captures, String winner) {
    Script log = attack(new Script(), false, BLUE_WINS, 0, 3);
    Report report =
        attack(log, true, RED_WINS.replace("Red", side), 3, captures)
            .add(OVER)
            .add(score("final", 0, 0))
            .report();
    assertThat(report.winner()).isEqualTo(winner);
    assertThat(report.problems().counts()).containsKey("stopwatch");
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void stopwatchOfThreeHalvesIsOneMatch() {
    Script log = new Script();
    for (String second : List.of(RED_WINS, BLUE_WINS, BLUE_WINS)) {
      attack(log, false, BLUE_WINS, 0, 4);
      attack(log, true, second, 4, second.equals(RED_WINS) ? 1 : 4);
    }
    Report report = log.add(OVER).add(score("final", 0, 0)).report();
    assertThat(report.winner()).isEqualTo("Red");
    assertThat(scores(report)).containsExactly(9.0, 12.0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void theGamesOwnScoreNamesTheWinnerWithAWarningIfItDiffers(boolean announced) {
    Script log = started().add(RED_WINS);
    Report report =
        (announced ? log.add(score("current", 1, 0)) : log)
            .add(OVER)
            .add(score("final", 0, 1))
            .report();
    assertThat(report.winner()).isEqualTo("Blue");
    assertThat(warnings(report)).containsExactly("score-differs");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aServerThatEmptiesOrRestartsBeginsAnotherMatch(boolean empties) {
    Script log =
        started()
            .add(kill(RED, BLUE), RED_WINS)
            .add(score("current", 1, 0))
            .world("Round_Start")
            .add(kill(RED, BLUE));
    if (empties) {
      Stream.of(RED, MEDIC, BLUE).forEach(player -> log.add(player + " disconnected (reason 'x')"));
    }
    List<Report> reports =
        log.skip(1200)
            .world("Round_Start")
            .add(kill(tag(6, "Blue"), tag(5, "Red")), BLUE_WINS)
            .add(score("current", 0, 1))
            .add(OVER)
            .add(score("final", 0, 1))
            .reports();
    assertThat(reports)
        .extracting(Report::winner, Script::scores, report -> report.players().rows().size())
        .containsExactly(tuple(null, List.of(1.0, 0.0), 3), tuple("Blue", List.of(0.0, 1.0), 2));
    assertThat(reports).flatMap(Script::warnings).isEmpty();
  }

  @Test
  void aFirstRoundThatNeverEndsIsTheMatchSoFarUnlessAMapLoadedIntoIt() {
    String round = started().add(damage(RED, BLUE, 90), kill(RED, BLUE)).toString();
    Report report = Script.only(round);
    assertThat(report.winner()).isNull();
    assertThat(report.problems().counts()).containsKey("no-end");
    assertThat(stat(report, 1, "kills")).isEqualTo(1);
    assertThat(stat(report, 1, "damage_done")).isEqualTo(90);
    assertThat(new Script().add("Loading map 'pl_test'").raw(round).reports()).isEmpty();
  }

  @Test
  void aHeaderDoesNotHideThatTheLogBeginsInARound() {
    Report report =
        new Script()
            .add(HEADER, kill(RED, BLUE), RED_WINS)
            .add(score("current", 1, 0))
            .world("Round_Start")
            .add(kill(RED, BLUE), RED_WINS)
            .add(score("current", 2, 0))
            .add(OVER)
            .report();
    assertThat(report.problems().counts()).containsKey("no-start");
    assertThat(scores(report)).containsExactly(2.0, 0.0);
    assertThat(report.winner()).isEqualTo("Red");
  }
}
