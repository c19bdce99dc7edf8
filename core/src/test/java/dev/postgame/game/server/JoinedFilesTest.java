package dev.postgame.game.server;

import static dev.postgame.game.server.Cs2Lines.CT1;
import static dev.postgame.game.server.Cs2Lines.FREEZE;
import static dev.postgame.game.server.Cs2Lines.PLAY;
import static dev.postgame.game.server.Cs2Lines.START;
import static dev.postgame.game.server.Cs2Lines.T3;
import static dev.postgame.game.server.Cs2Lines.T4;
import static dev.postgame.game.server.Cs2Lines.kill;
import static dev.postgame.game.server.Cs2Lines.over;
import static dev.postgame.game.server.Cs2Lines.scoreboard;
import static dev.postgame.game.server.Cs2Lines.win;
import static dev.postgame.game.server.Script.stat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One match in several files. */
class JoinedFilesTest {
  private static final String HEADER =
      "Log file started (file 'a.log') (game 'csgo') (version '1')";
  private static final String LOAD = "Loading map 'de_test'";

  @TempDir Path folder;

  private static Script twoRounds(Script log) {
    return log.add(
        HEADER,
        LOAD,
        FREEZE,
        START,
        PLAY,
        kill(CT1, T3),
        kill(CT1, T4),
        win("CT", 1, 0),
        FREEZE,
        PLAY,
        kill(CT1, T4),
        win("CT", 2, 0),
        FREEZE);
  }

  private static Script lastRound(Script log) {
    return log.add(PLAY, kill(CT1, T3), win("CT", 3, 0), over(3, 0));
  }

  private static Script later(int seconds) {
    return new Script().skip(seconds);
  }

  /** The names sort against the order of the parts. */
  private List<Report> analyze(Object... parts) throws IOException {
    for (int part = 0; part < parts.length; part++) {
      Files.writeString(folder.resolve(9 - part + ".log"), parts[part].toString());
    }
    return Postgame.create().analyze(folder).reports();
  }

  private static String part(String log, int from, int to) {
    return log.lines().limit(to).skip(from).collect(Collectors.joining("\n"));
  }

  @Test
  void aLogCutAtAnyLineGivesTheSameMatch() throws IOException {
    String log = lastRound(twoRounds(new Script())).toString();
    Report whole = Script.only(log);
    for (int cut = 1; cut <= 12; cut++) {
      assertThat(analyze(part(log, 0, cut), part(log, cut, cut + 4), part(log, cut + 4, 99)))
          .as("cut at line %d", cut)
          .singleElement()
          .extracting(Report::players, Report::durationMs, Report::winner)
          .containsExactly(whole.players(), whole.durationMs(), "started_ct");
    }
  }

  @Test
  void filesInAnArchiveAreJoinedAndProblemsNameTheirOwn() throws IOException {
    Path archive = folder.resolve("logs.zip");
    List<Script> parts =
        List.of(
            later(30).add(HEADER, kill(CT1, T4), CT1 + " [1 2", win("CT", 3, 0), over(3, 0)),
            twoRounds(new Script()),
            later(20).add(HEADER, PLAY, kill(CT1, T3)));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (int part = 0; part < parts.size(); part++) {
        zip.putNextEntry(new ZipEntry(part + ".log"));
        zip.write(parts.get(part).toString().getBytes(UTF_8));
      }
    }
    List<Report> reports = Postgame.create().analyze(archive).reports();
    assertThat(reports)
        .extracting(Report::id, report -> stat(report, 1, "kills"))
        .containsExactly(tuple("1", 5.0));
    assertThat(reports.get(0).problems().listed())
        .filteredOn(problem -> problem.severity() == Severity.WARNING)
        .singleElement()
        .asString()
        .contains("0.log:3");
    assertThat(reports.get(0).problems().counts()).containsEntry("joined", 2L);
  }

  @Test
  void aLongSilenceIsBridgedOnlyInAPause() throws IOException {
    Script rest = lastRound(later(1200).add(HEADER));
    assertThat(analyze(twoRounds(new Script()), rest)).hasSize(2);
    assertThat(
            analyze(twoRounds(new Script()).add("Match pause is enabled - mp_pause_match"), rest))
        .extracting(report -> stat(report, 1, "kills"))
        .containsExactly(4.0);
  }

  @Test
  void aBackupResumesTheMatchAfterACrash() throws IOException {
    Script restarted =
        later(600)
            .add(
                HEADER,
                LOAD,
                FREEZE,
                START,
                kill(T3, CT1),
                "World triggered 'Match_Reloaded' on 'de_test'")
            .add(scoreboard(3));
    List<Report> reports =
        analyze(twoRounds(new Script()).add(PLAY, kill(T3, CT1)), lastRound(restarted));
    assertThat(reports)
        .extracting(
            Report::winner, report -> stat(report, 1, "kills"), report -> stat(report, 1, "deaths"))
        .containsExactly(tuple("started_ct", 4.0, 0.0));
    assertThat(reports.get(0).problems().counts()).containsKey("resumed");
  }

  @Test
  void aNewGameOrOtherPlayersAreAnotherMatch() throws IOException {
    assertThat(analyze(twoRounds(new Script()), lastRound(twoRounds(later(60)))))
        .extracting(Report::winner)
        .containsExactlyInAnyOrder(null, "started_ct");
    assertThat(
            analyze(
                twoRounds(new Script()), lastRound(later(20)).toString().replace("U:1:", "U:1:9")))
        .hasSize(2);
  }

  @Test
  void theFinalScoresMayLieInTheNextFile() throws IOException {
    Script game = Tf2Lines.started().add(Tf2Lines.RED_WINS, Tf2Lines.OVER);
    assertThat(analyze(game, later(5).add(Tf2Lines.score("final", 0, 1))))
        .flatMap(Script::warnings)
        .containsExactly("score-differs");
  }
}
