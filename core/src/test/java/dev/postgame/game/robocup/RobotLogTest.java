package dev.postgame.game.robocup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RobotLogTest {
  private static Row row(Report report) {
    return report.table("robots").orElseThrow().rows().get(0);
  }

  private static Report report(ScriptedRobot robot) {
    return Logs.report(robot.bytes(), "game.log");
  }

  @Test
  void aSymbolLeftOutGoesBackToItsFirstValue() {
    Report report =
        report(
            ScriptedRobot.gameLog()
                .frame(0, "playing", true)
                .frame(100, "playing", true)
                .frame(200, "playing", false)
                .frame(300, "playing", true));
    assertThat(row(report).number("falls")).isEqualTo(2);
  }

  @Test
  void framesAreDroppedOnlyWhereTheLoggerWasNotResting() {
    Report report =
        report(
            ScriptedRobot.gameLog()
                .frame(0, "initial", false)
                .skip(500)
                .frame(9000, "playing", false)
                .frame(9030, "playing", false)
                .frame(9060, "playing", false)
                .skip(3)
                .frame(9180, "playing", false));
    assertThat(Logs.rows(report.table("robots").orElseThrow(), "frames", "dropped_frames"))
        .containsExactly("5 3");
  }

  @Test
  void aCutOffLogGivesItsCompleteFrames() {
    ScriptedRobot robot =
        ScriptedRobot.gameLog().frame(0, "playing", false).frame(30, "playing", false);
    int kept = robot.bytes().length;
    byte[] whole = robot.record("Image", new byte[200_000]).frame(60, "playing", false).bytes();
    assertThat(row(report(robot)).number("frames")).isEqualTo(3);
    for (int length : new int[] {kept + 1, kept + 12, kept + 100_000, whole.length - 1}) {
      Report report = Logs.report(Arrays.copyOf(whole, length), "game.log");
      assertThat(row(report).number("frames")).isEqualTo(2);
      assertThat(report.problems().counts()).containsKey("cut-off");
    }
  }

  @Test
  void readingGoesOnAfterARecordThatClaimsTwoGigabytes() {
    byte[] wild = {1, 0, 0, 0, 'X', 0, -1, -1, -1, 127};
    Report report =
        report(
            ScriptedRobot.gameLog()
                .frame(0, "playing", false)
                .raw(wild)
                .frame(30, "playing", false)
                .frame(60, "playing", true));
    assertThat(Logs.rows(report.table("robots").orElseThrow(), "frames", "falls"))
        .containsExactly("3 1");
    assertThat(report.problems().counts()).containsEntry("malformed", 1L);
  }

  @Test
  void aWildTimeDoesNotStretchTheMatch() {
    Report report =
        report(
            ScriptedRobot.gameLog()
                .frame(1000, "playing", false)
                .frame(4_000_000_000L, "playing", false)
                .frame(1060, "playing", false)
                .frame(1090, "playing", false));
    assertThat(report.durationMs()).isEqualTo(30);
    assertThat(report.problems().counts()).containsEntry("time-backwards", 1L);
  }

  @Test
  void theHottestJointIsNamed() {
    Report report =
        Logs.report(
            new ScriptedRobot().sensors(0, 30, 31, 32).sensors(12, 30, 31, 77).bytes(),
            "sensor.log");
    assertThat(
            Logs.rows(
                report.table("robots").orElseThrow(), "max_joint_temperature", "hottest_joint"))
        .containsExactly("77 RShoulderRoll");
  }

  @Test
  void theCopyOfTheHipMotorIsNeverTheHottest() {
    Report report =
        Logs.report(
            new ScriptedRobot().sensors(0, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 71, 71).bytes(),
            "sensor.log");
    assertThat(row(report).text("hottest_joint")).isEqualTo("LHipYawPitch");
  }

  @ParameterizedTest
  @CsvSource({"1020301,1", "0001010,0", "2012010,2", "1205040,1"})
  void aFallEndsOnlyWhenTheRobotIsUpright(String postures, int falls) {
    ScriptedRobot robot = ScriptedRobot.gameLog();
    for (int i = 0; i < postures.length(); i++) {
      robot.posed(i * 100L, "playing", postures.charAt(i) - '0');
    }
    Report report = report(robot);
    assertThat(row(report).number("falls")).isEqualTo(falls);
    assertThat(report.players().rows().get(0).number("falls")).isEqualTo(falls);
  }

  @Test
  void statusMessagesTellOfFallsOnlyWhereTheRobotsLogDoesNot(@TempDir Path root)
      throws IOException {
    ScriptedLog referee = ScriptedLog.inPlay();
    ScriptedRobot robot = ScriptedRobot.gameLog();
    for (int second = 10; second < 60; second++) {
      referee.at(second).status(0, 1, second == 30 || second == 50, second, 1, 0);
      if (second < 40) {
        robot.frame(
            second * 1000L,
            "playing",
            second == 15 || second == 20,
            second,
            1,
            (double) referee.remainingMs());
      }
    }
    String part = "2030-05-01_10-30-00_Red Bolts_vs_Blue Gears_half1/";
    Logs.write(root, part + "gc_logs/referee.yaml", referee.finishHalf().end());
    Logs.write(root, part + "game_logs/1_11_Nao0001/game.log", robot.bytes());
    Report report = Logs.only(Logs.analyze(root));
    assertThat(report.visuals().spans())
        .filteredOn(span -> span.kind().equals("Fallen"))
        .extracting(Span::t)
        .containsExactly(15_000L, 20_000L, 50_000L);
    assertThat(Logs.player(report, "home-1", "falls")).isEqualTo(3);
    assertThat(Logs.team(report, "home", "falls")).isEqualTo(3);
    assertThat(row(report).number("falls")).isEqualTo(3);
  }
}
