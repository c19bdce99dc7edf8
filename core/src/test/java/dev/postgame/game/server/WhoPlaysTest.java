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
import static dev.postgame.game.server.Cs2Lines.over;
import static dev.postgame.game.server.Cs2Lines.started;
import static dev.postgame.game.server.Cs2Lines.suicide;
import static dev.postgame.game.server.Cs2Lines.win;
import static dev.postgame.game.server.Script.scores;
import static dev.postgame.game.server.Script.stat;
import static dev.postgame.game.server.Script.tag;
import static dev.postgame.game.server.Script.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who a line is about, and who is no player. */
class WhoPlaysTest {
  private static String account(String tag, String account) {
    return tag.replaceFirst("\\[U:1:\\d+]", account);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "<none>", "STEAM_ID_PENDING", "[U:1:0]", "[U:1:", "stray", "\u0001\"", "é>"})
  void aGarbledAccountMakesNoPlayerAndDecidesNoSide(String garbled) {
    Script log = started();
    for (String player : List.of(CT1, CT2, T3, T4)) {
      log.add(
          hit(player, account(player, garbled), 5, 95),
          hit(player, account(player, garbled + garbled), 5, 90));
    }
    String swapped = tag(1, "TERRORIST");
    Report report =
        log.add(
                kill(account(CT1, garbled), T3),
                win("CT", 1, 0),
                FREEZE,
                PLAY,
                kill(swapped, tag(3, "CT")),
                kill(tag(2, "TERRORIST"), tag(4, "CT")),
                win("TERRORIST", 0, 2),
                over(0, 2))
            .report();
    assertThat(report.players().rows()).hasSize(4);
    assertThat(stat(report, 1, "kills")).isEqualTo(2);
    assertThat(report.winner()).isEqualTo("started_ct");
    assertThat(scores(report)).containsExactly(2.0, 0.0);
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void strayBytesDoNotHideANameThatIsNotAscii() {
    String named = CT1.replace("Player 1", "Ёж 木");
    byte[] log =
        started()
            .add(kill(named, T4), kill(account(named, "~"), T3), win("CT", 1, 0))
            .toString()
            .getBytes(UTF_8);
    for (int i = 0; i < log.length; i++) {
      log[i] = log[i] == '~' ? (byte) 0x90 : log[i];
    }
    Report report =
        Postgame.create().analyze(new ByteArrayInputStream(log), "test.log").reports().get(0);
    assertThat(stat(report, 1, "kills")).isEqualTo(2);
    assertThat(report.players().rows().get(0).text("name")).isEqualTo("Ёж 木");
  }

  @Test
  void aPendingAccountUnderAnotherSlotSpoilsNoClutch() {
    Report report =
        started()
            .add(
                "'Player 4<9><STEAM_ID_PENDING><TERRORIST>' money change 800+1400 = $2200 (tracked)",
                win("CT", 1, 0),
                FREEZE,
                PLAY,
                kill(CT1, T4),
                kill(T3, CT1),
                kill(T3, CT2),
                win("TERRORIST", 1, 1))
            .report();
    assertThat(report.players().rows()).hasSize(4);
    assertThat(stat(report, 3, "clutches_won")).isEqualTo(1);
    assertThat(stat(report, 4, "rounds_played")).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"STEAM_ID_PENDING", "[I:0:0]"})
  void anAccountThatComesLateTakesOverWhatWasDone(String before) {
    String late = tag(5, "CT");
    Report report =
        started().add(kill(account(late, before), T3), kill(late, T4), win("CT", 1, 0)).report();
    assertThat(report.players().rows()).hasSize(5);
    assertThat(stat(report, 5, "kills")).isEqualTo(2);
  }

  @Test
  void anAccountThatNeverComesIsWarnedOf() {
    Report report = started().add(kill(account(tag(5, "CT"), ""), T3), win("CT", 1, 0)).report();
    assertThat(report.players().rows()).hasSize(4);
    assertThat(warnings(report)).containsExactly("no-account");
  }

  @Test
  void withNoAccountsTheScoresShowThatSidesSwapped() {
    Report report =
        Script.only(
            started()
                .add(
                    kill(CT1, T3),
                    win("CT", 1, 0),
                    FREEZE,
                    PLAY,
                    win("TERRORIST", 0, 2),
                    over(0, 2))
                .toString()
                .replaceAll("\\[U:1:\\d]", ""));
    assertThat(scores(report)).containsExactly(2.0, 0.0);
    assertThat(report.winner()).isEqualTo("started_ct");
  }

  @Test
  void aKickedBotAndASpectatorAreNoPlayersAndNoDamage() {
    Report report =
        new Script()
            .add(
                "'Rex<7><BOT>' switched from team <Unassigned> to <CT>",
                "'Rex<7><BOT><CT>' disconnected (reason 'NETWORK_DISCONNECT_KICKED')",
                "'Rex<7><<none>>' switched from team <CT> to <Unassigned>",
                "'Player 6<6><[U:1:6]>' switched from team <Unassigned> to <Spectator>",
                FREEZE,
                START,
                PLAY,
                suicide(tag(6, "Spectator")),
                kill(CT1, T3),
                win("CT", 1, 0),
                OVER)
            .report();
    assertThat(report.players().rows()).hasSize(2);
    assertThat(warnings(report)).isEmpty();
  }

  @Test
  void aCoachIsNoPlayerButOneDeathInAFreezePeriodCounts() {
    String coach = tag(5, "CT");
    Report report =
        new Script()
            .add(
                FREEZE,
                START,
                suicide(coach),
                PLAY,
                hit(CT1, T3, 100, 0),
                kill(CT1, T3),
                hit(CT2, T4, 50, 50),
                win("CT", 1, 0),
                FREEZE,
                suicide(CT2),
                suicide(coach),
                PLAY,
                hit(CT1, T3, 50, 50),
                win("CT", 2, 0))
            .report();
    assertThat(report.players().row(Script.id(5))).isEmpty();
    assertThat(stat(report, 2, "deaths")).isEqualTo(1);
    assertThat(Stream.of("deaths", "adr").map(report.teams().rows().get(0)::number))
        .containsExactly(1.0, 50.0);
    assertThat(report.problems().listed().toString()).contains("coaches and spectators: 2 events");
  }
}
