package dev.postgame.game.server;

import static dev.postgame.game.server.Cs2Lines.CT1;
import static dev.postgame.game.server.Cs2Lines.CT2;
import static dev.postgame.game.server.Cs2Lines.OVER;
import static dev.postgame.game.server.Cs2Lines.T3;
import static dev.postgame.game.server.Cs2Lines.T4;
import static dev.postgame.game.server.Cs2Lines.hit;
import static dev.postgame.game.server.Cs2Lines.kill;
import static dev.postgame.game.server.Cs2Lines.started;
import static dev.postgame.game.server.Cs2Lines.win;
import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs that came through a console or a collector. */
class CollectedLogsTest {
  private static final String CS2 =
      started()
          .add(hit(CT1, T3, 100, 0), kill(CT1, T3), kill(CT1, T4), win("CT", 1, 0), OVER)
          .toString();
  private static final String TF2 =
      Tf2Lines.started()
          .add(Tf2Lines.kill(Tf2Lines.RED, Tf2Lines.BLUE), Tf2Lines.RED_WINS, Tf2Lines.OVER)
          .toString();

  private static void assertSameMatch(String changed, String plain) {
    Report report = Script.only(changed);
    Report expected = Script.only(plain);
    assertThat(report.players()).isEqualTo(expected.players());
    assertThat(report.durationMs()).isEqualTo(expected.durationMs());
    assertThat(report.winner()).isEqualTo(expected.winner());
    assertThat(warnings(report)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Jan  9 20:00:00 host srcds[99]: $0",
        "2026-01-31T20:00:00.123456789Z stdout F $0",
        "game-1  | $0",
        "[01/31/2026 - 21:00:00] [Server thread/INFO] $0",
        "01/31/2026 - 21:00:00: $0",
        "\u001b[36mgame |\u001b[0m $0 \u001b[0m",
        "ÿÿÿÿS1234$0\u0000"
      })
  void aPrefixBeforeEveryLineChangesNothing(String form) {
    assertSameMatch(CS2.replaceAll(".+", form), CS2);
    assertSameMatch(TF2.replaceAll(".+", form), TF2);
  }

  @Test
  void someLinesMayBeColoured() {
    assertSameMatch(CS2.replaceAll(".*killed.*", "\u001b[1;32m$0\u001b[0m"), CS2);
  }

  @Test
  void aPrefixMayVary() {
    assertSameMatch(
        CS2.replaceAll(".+", "[info] $0").replaceAll("\\[info](.*killed)", "[game thread 2]$1"),
        CS2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "host srcds[99]: "})
  void aConsolesOtherOutputIsOneNote(String prefix, @TempDir Path folder) throws IOException {
    String output =
        "[MatchZy] going live\n"
            + CT1
            + " OnPreResetRound => CTMDBG, team 3\nPlayer 1: I killed \"you\"\n";
    String console =
        ("Loading a resource of the engine\n".repeat(1000) + CS2.replace("\n", "\n" + output))
            .replaceAll(".+", prefix + "$0");
    assertThat(
            Postgame.create()
                .analyze(Files.writeString(folder.resolve("console.txt"), console))
                .reports())
        .singleElement()
        .satisfies(
            report -> {
              assertThat(report.players()).isEqualTo(Script.only(CS2).players());
              assertThat(report.problems().counts()).containsEntry("other-output", 1L);
              assertThat(warnings(report)).isEmpty();
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "host srcds[99]: "})
  void anEventInChatOrWithoutItsTimeIsWarnedOfAndNotCounted(String prefix) {
    String said = "Player 3: " + new Script().add(kill(T3, CT1)).toString().strip();
    String log =
        started()
            .raw(said)
            .raw(said)
            .raw(kill(T3, CT2).replace('\'', '"'))
            .add(win("CT", 1, 0))
            .toString();
    Report report = Script.only(log.replaceAll(".+", prefix + "$0"));
    assertThat(stat(report, 3, "kills")).isZero();
    assertThat(warnings(report)).containsExactly("malformed", "malformed", "malformed");
  }

  @Test
  void linesQuotedInJsonAreNotTakenForALog() {
    assertThat(
            Script.analyze(
                    Postgame.create(),
                    CS2.replace("\"", "\\\"").replaceAll(".+", "{\"log\":\"$0\"}"))
                .toString())
        .contains("unrecognised")
        .doesNotContain("malformed");
  }
}
