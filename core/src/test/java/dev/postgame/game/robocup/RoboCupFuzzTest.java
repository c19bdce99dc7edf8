package dev.postgame.game.robocup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.postgame.Analysis;
import dev.postgame.Postgame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.params.provider.MethodSource;

/** No input may end in an internal error. Each target starts from a sound file of its kind. */
class RoboCupFuzzTest {
  private static final String PART = "2030-05-01-Cup/2030-05-01_10-30-00_A_vs_B_half1/";

  static Stream<byte[]> refereeLogs() {
    return Stream.of(
            ScriptedLog.inPlay()
                .status(0, 1, true, 1, 1, 1)
                .at(20)
                .goal(0)
                .undo(1)
                .penalize(0, 1, "caution")
                .finishHalf()
                .end(),
            "2030.5.01-10.00.00: A (Red) vs B (Blue)\n2030.5.01-10.00.01: Goal for Red\n2030.5.01-10.00.01: Ready\n2030.5.01-10.00.02: Substituted Red 1 by 2\n2030.5.01-10.00.03: Undo 1 States to Goal for Red\n")
        .map(text -> text.getBytes(UTF_8));
  }

  static Stream<byte[]> robotLogs() {
    return Stream.of(
        ScriptedRobot.gameLog()
            .frame(0, "playing", false, 1, 2, 9000, 1, 40)
            .frame(500, "penalized", true, 1, 2, 8000)
            .sensors(600, 30)
            .record("RobotPose", new byte[] {10, 2, 10, 0})
            .record("BallModel", new byte[] {16, 1, 26, 0})
            .bytes());
  }

  static Stream<byte[]> typedFiles() {
    return Stream.of(
            "date,time,team1,team2,score\n1/5/2030,10:30 AM,A,B,1:2\n",
            "2030-05-01_10-30-00_A_vs_B_half2-to_Field-A_GoPro",
            "1_11_Nao0001_300501-1030",
            "S\nNao0001\nplayerNumber: 1\n")
        .map(text -> text.getBytes(UTF_8));
  }

  @MethodSource("refereeLogs")
  @FuzzTest(maxDuration = "60s")
  void refereeLog(byte[] bytes) {
    assertSurvives(
        Postgame.create()
            .withThreads(1)
            .withVisuals()
            .analyze(new ByteArrayInputStream(bytes), "log"));
  }

  @MethodSource("robotLogs")
  @FuzzTest(maxDuration = "60s")
  void robotLog(byte[] bytes) {
    assertSurvives(
        Postgame.create()
            .withThreads(1)
            .withVisuals()
            .analyze(new ByteArrayInputStream(bytes), "game.log"));
  }

  @MethodSource("typedFiles")
  @FuzzTest(maxDuration = "60s")
  void namesScheduleAndRobotInfo(byte[] bytes) throws IOException {
    String folder = new String(bytes, 0, Math.min(bytes.length, 200), StandardCharsets.ISO_8859_1);
    ByteArrayOutputStream zip = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(zip)) {
      for (String file :
          new TreeSet<>(
              List.of(
                  "2030-05-01-Cup/matches.csv",
                  "2030-05-01-Cup/videos/" + folder + ".mp4",
                  "2030-05-01-Cup/" + folder + "/game_logs/1_11_Nao0001/game.log",
                  PART + "game_logs/" + folder + "/nao.info"))) {
        out.putNextEntry(new ZipEntry(file));
        out.write(bytes);
      }
    }
    assertSurvives(
        Postgame.create()
            .withThreads(1)
            .analyze(new ByteArrayInputStream(zip.toByteArray()), "logs.zip"));
  }

  private static void assertSurvives(Analysis analysis) {
    assertThat(Logs.messages(analysis, "internal-error")).isEmpty();
  }
}
