package dev.postgame.game.robocup;

import static dev.postgame.game.robocup.Logs.player;
import static dev.postgame.game.robocup.Logs.report;
import static dev.postgame.game.robocup.Logs.team;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.model.Moment;
import dev.postgame.model.Playback;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeLogTest {
  @Test
  void anUndoneGoalCountsNowhere() {
    Report report =
        report(
            ScriptedLog.inPlay()
                .at(20)
                .goal(0)
                .at(22)
                .score(0, 0)
                .state("playing")
                .undo(1)
                .at(30)
                .goal(1)
                .end());
    assertThat(Logs.rows(report.teams(), "score", "goals")).containsExactly("0 0", "1 1");
    assertThat(report.moments())
        .extracting(Moment::text)
        .containsExactly("Goal for Team 99, 0:1 (1st half 0:18)");
    assertThat(Logs.rows(report.table("undone").orElseThrow(), "action", "team"))
        .containsExactly("goal home");
  }

  @Test
  void theRestoredStateShowsWhetherAnUndoCountedStopsOfPlay() {
    Supplier<ScriptedLog> log =
        () ->
            ScriptedLog.inPlay()
                .at(20)
                .penalize(0, 1, "pushing")
                .at(21)
                .stop(true)
                .at(22)
                .stop(false)
                .at(23);
    assertThat(team(report(log.get().undo(2).end()), "home", "penalties")).isEqualTo(1);
    assertThat(
            team(report(log.get().penalty(0, 1, "noPenalty").undo(1).end()), "home", "penalties"))
        .isEqualTo(0);
  }

  @Test
  void aLaterControllerUndoesTheCallAndLeavesPlayStopped() {
    Report report =
        report(
            ScriptedLog.inPlay()
                .at(20)
                .penalize(1, 2, "pushing")
                .at(22)
                .stop(true)
                .at(25)
                .penalty(1, 2, "noPenalty")
                .undo(1)
                .at(30)
                .stop(false)
                .at(40)
                .penalize(1, 2, "ballHolding")
                .at(50)
                .finishHalf()
                .end());
    assertThat(Logs.rows(report.table("undone").orElseThrow(), "team", "jersey"))
        .containsExactly("away 2");
    assertThat(team(report, "away", "pushing")).isEqualTo(0);
    assertThat(player(report, "away-2", "time_penalised_ms")).isEqualTo(10_000);
  }

  @Test
  void aLaterControllerUndoesAGoalFromBeforePlayWasResumed() {
    Report report =
        report(
            ScriptedLog.inPlay()
                .at(20)
                .stop(true)
                .at(21)
                .goal(0)
                .at(22)
                .stop(false)
                .at(23)
                .score(0, 0)
                .state("playing")
                .undo(1)
                .end());
    assertThat(Logs.rows(report.teams(), "score", "goals")).containsExactly("0 0", "0 0");
  }

  @Test
  void cardsAndTheLossOfMostRobotsAreMoments() {
    Report report =
        report(
            ScriptedLog.inPlay()
                .at(20)
                .penalize(1, 1, "sendOff")
                .at(30)
                .penalize(1, 2, "pushing")
                .at(45)
                .unpenalize(1, 2)
                .at(50)
                .finishHalf()
                .end());
    assertThat(report.moments())
        .extracting(Moment::kind, Moment::t, Moment::end)
        .containsExactly(tuple("card", 20_000L, 20_000L), tuple("team_wipe", 30_000L, 45_000L));
    assertThat(player(report, "away-1", "time_penalised_ms")).isEqualTo(30_000);
    assertThat(team(report, "away", "send_off")).isEqualTo(1);
  }

  @Test
  void statusMessagesGiveFallsDistanceAndSilence() {
    Report report =
        report(
            ScriptedLog.inPlay()
                .status(1, 2, false, 1000, 500, 0)
                .at(12)
                .status(1, 2, true, 2000, 500, 0)
                .at(14)
                .status(1, 2, true, -4000, 500, 0)
                .at(40)
                .status(1, 2, false, 0, 0, 0)
                .at(42)
                .finishHalf()
                .end());
    assertThat(
            Logs.rows(
                report.players(), "id", "status_messages", "falls", "distance", "time_silent_ms"))
        .containsExactly("away-2 4 1 1 26000");
    Playback.Track track = requireNonNull(report.visuals().playback()).tracks().get(0);
    assertThat(track.waypoints())
        .as("turned round, and without the default pose")
        .extracting(Playback.Waypoint::x)
        .containsExactly(-1.0, -2.0, 4.0, 4.0);
  }

  @Test
  void whatIsUnknownIsNotedAndTheRestIsRead() {
    Report report =
        report(
            ScriptedLog.inPlay()
                .act("teleport", "side: home")
                .at(20)
                .goal(0)
                .end()
                .replace("    stopped:", "    weather: {rain: [1, 2]}\n    stopped:"));
    assertThat(report.problems().counts())
        .containsEntry("unknown-type", 1L)
        .containsEntry("unknown-key", 1L)
        .containsEntry("unknown-team", 2L);
    assertThat(report.problems().has(Severity.WARNING)).isFalse();
    assertThat(team(report, "home", "score")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"spawn", "kill", "battery", "fall"})
  void anUnknownActionIsNotTakenForAnEventOfItsName(String type) {
    Report report =
        report(
            ScriptedLog.inPlay()
                .status(0, 1, false, 1, 1, 1)
                .act(type)
                .act(type, "side: home", "player: 1")
                .end());
    assertThat(player(report, "home-1", "falls")).isEqualTo(0);
  }

  @Test
  void aLogThatIsCutAnywhereKeepsWhatCameBefore() {
    ScriptedLog script = ScriptedLog.inPlay().at(20).goal(0);
    int kept = script.crashed().length();
    String whole = script.at(30).play().status(0, 1, false, 1, 1, 1).end();
    for (int length = kept; length < whole.length() - 1; length += 7) {
      Report report = report(whole.substring(0, length));
      assertThat(team(report, "home", "score")).as("cut at " + length).isEqualTo(1);
      assertThat(report.problems().counts()).as("cut at " + length).containsKey("cut-off");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"secs: 999999999", "secs: -4", "secs: [", "secs: \"\\UFFFFFFFF\""})
  void aDamagedEntryCostsOnlyItself(String damage) {
    Report report =
        report(
            ScriptedLog.inPlay()
                .at(15)
                .status(0, 1, false, 1, 1, 1)
                .at(20)
                .goal(0)
                .end()
                .replace("secs: 15", damage));
    assertThat(report.events().skippedBy()).isEqualTo(Map.of("malformed", 1L));
    assertThat(report.durationMs()).isEqualTo(20_000);
  }

  @Test
  void otherStylesOfYamlGiveTheSameResult() {
    String log = ScriptedLog.inPlay().at(20).penalize(1, 2, "pushing").at(30).goal(0).end();
    for (String variant :
        List.of(
            log.replaceAll("(type|call|state): (\\w+)", "$1: '$2'  # quoted"),
            log.replace("\n", "  \r\n\r\n"),
            log.indent(2),
            "---\n" + log)) {
      assertThat(report(variant).teams()).isEqualTo(report(log).teams());
    }
  }

  @Test
  void aRestartedLogIsOneMatchWithTheFirstStart(@TempDir Path folder) throws IOException {
    ScriptedLog log = ScriptedLog.inPlay().at(20).goal(0);
    Logs.write(folder, "a.yaml", log.crashed());
    Logs.write(folder, "b.yaml", log.at(30).goal(0).end().replace("T10:28", "T10:40"));
    Report report = Logs.only(Logs.analyze(folder));
    assertThat(team(report, "home", "goals")).isEqualTo(2);
    assertThat(report.startedAt()).isEqualTo(Instant.parse("2030-05-01T08:28:00Z"));
  }

  @Test
  void aTextLogFollowsColoursPairsAndUndo() {
    Report report =
        report(
            """
        2030.5.01-23.59.00: League = SPL
        2030.5.01-23.59.00: Auto color change = true
        2030.5.01-23.59.00: Alpha (Red) vs Beta (Blue)
        2030.5.01-23.59.10: Playing
        2030.5.01-23.59.20: Goal for Red
        2030.5.01-23.59.20: Ready
        2030.5.01-23.59.30: Playing
        2030.5.01-23.59.40: Goal for Blue
        2030.5.01-23.59.40: Ready
        2030.5.01-23.59.45: Undo 1 States to Playing
        2030.5.02-24.00.00: 2nd Half
        2030.5.02-24.00.10: Playing
        2030.5.02-24.00.15: Illegal Motion in Set Red 2
        2030.5.02-24.00.20: Goal for Blue
        2030.5.02-24.00.20: Ready
        2030.5.02-24.00.30: Finished
        """);
    assertThat(Logs.rows(report.teams(), "name", "score", "motion_in_set", "playing_ms"))
        .containsExactly("Alpha 2 0 null", "Beta 0 1 null");
    assertThat(report.durationMs()).isEqualTo(90_000);
    assertThat(report.problems().listed()).isEmpty();
  }
}
