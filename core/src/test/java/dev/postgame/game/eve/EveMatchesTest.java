package dev.postgame.game.eve;

import static dev.postgame.game.eve.Practice.ALPHA;
import static dev.postgame.game.eve.Practice.ONE;
import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.codes;
import static dev.postgame.game.eve.Results.detail;
import static dev.postgame.game.eve.Results.figure;
import static dev.postgame.game.eve.Results.intervals;
import static dev.postgame.game.eve.Results.only;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.postgame.Analysis;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EveMatchesTest {
  private final Path folder;

  EveMatchesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @ParameterizedTest
  @CsvSource({
    "0,true",
    "go,true",
    "GOOO,true",
    "gogogo!,true",
    "googogo,true",
    "Go go go!!,true",
    "good,false",
    "go now,false",
    "10,false",
    "00,false"
  })
  void aStartIsAWholeMessage(String message, boolean starts) {
    assertThat(intervals(analyze(new Chat().say(0, message).say(60, "gf").text())))
        .isEqualTo(starts ? List.of("match 0-60") : List.of());
  }

  @ParameterizedTest
  @CsvSource({
    "gf,30",
    "GG all!,30",
    "wf,30",
    "ggwp,30",
    "gfgf,30",
    "gg-wp,30",
    "gf.thanks,30",
    "Match completed!,30",
    "TIME!,30",
    "sometimes,60",
    "trigger,60",
    "no time left,60",
    "see example.gg/x,60"
  })
  void anEndIsAWord(String message, int end) {
    assertThat(intervals(analyze(new Chat().say(0, "go").say(30, message).say(60, "gf").text())))
        .containsExactly("match 0-" + end);
  }

  @Test
  void showsTheLinesThatBeganAndEndedAMatch() throws IOException {
    new Chat()
        .say(0, "go")
        .say(9, "EVE System", "Channel changed to Local : GG")
        .say(60, "gf all")
        .writeTo(folder);
    Report report = only(analyze(folder));
    assertThat(detail(report, "began")).isEqualTo("\"go\" in chat, Local.txt:12");
    assertThat(detail(report, "ended")).isEqualTo("\"gf\" in chat, Local.txt:14");
  }

  @Test
  void aLaterStartReplacesAnOpenOneUnlessItIsCloseOrCombatHasBegun() throws IOException {
    new Chat().say(0, "go").say(30, "go").say(40, "0").say(80, "go").say(100, "gf").writeTo(folder);
    assertThat(intervals(analyze(folder))).containsExactly("match 80-100");
    hits(50).writeTo(folder);
    assertThat(intervals(analyze(folder))).containsExactly("match 30-100");
  }

  @Test
  void aStartWithNoEndIsAMatchOnlyIfTheLogsShowTheFightEnd() throws IOException {
    new Chat().say(0, "go").writeTo(folder);
    assertThat(codes(analyze(folder))).contains("no-end");
    hits(10, 50).writeTo(folder);
    assertThat(intervals(analyze(folder))).containsExactly("fight 10-50");
    hits(10, 50).notice(300, "Ship stopping").writeTo(folder);
    assertThat(intervals(analyze(folder))).containsExactly("match 0-50");
  }

  @Test
  void aForgottenEndDoesNotSwallowTheNextMatch() throws IOException {
    new Chat()
        .say(0, "go")
        .say(600, "go")
        .say(700, "gf")
        .say(1000, "0")
        .say(9000, "gg")
        .writeTo(folder);
    hits(10, 50, 610).writeTo(folder);
    assertThat(intervals(analyze(folder))).containsExactly("match 0-50", "match 600-700");
  }

  @Test
  void theSameChatFromTwoPilotsCountsOnce() throws IOException {
    new Chat().say(0, "go").say(1, "gf").say(50, "gf").writeTo(folder);
    Files.writeString(folder.resolve("other.txt"), new Chat().say(2, "go").say(3, "gf").text());
    assertThat(intervals(analyze(folder))).containsExactly("match 0-1");
  }

  @Test
  void simpleRulesAreThoseOfEveAnalytics() throws IOException {
    new Chat()
        .say(0, "go")
        .say(5, " GOO ")
        .say(30, "sometimes")
        .say(90, "gogogo")
        .say(99, "gf")
        .say(200, "0")
        .writeTo(folder);
    assertThat(intervals(analyze(folder, "chat-rules", "simple"))).containsExactly("match 5-30");
  }

  @Test
  void flagsChooseTheChannelAndTheWords() throws IOException {
    new Chat("fleet_1", "Fleet")
        .say(0, "Engage!")
        .say(5, "go")
        .say(30, "gf")
        .say(60, "ok, cease fire.")
        .writeTo(folder);
    assertThat(codes(analyze(folder))).containsExactly("passed-over", "no-match");
    assertThat(
            intervals(
                analyze(
                    folder,
                    "channel",
                    "fleet",
                    "start-words",
                    "engage",
                    "end-words",
                    "stop, cease fire")))
        .containsExactly("match 0-60");
    assertThat(codes(analyze(folder, "channel", "corp"))).contains("bad-flags");
  }

  @Test
  void everyCombatLineIsInOneMatchOrFight() throws IOException {
    new Chat().say(100, "go").say(200, "gf").say(200, "go").say(210, "gf").writeTo(folder);
    hits(0, 99, 100, 200, 205, 211, 330, 450).writeTo(folder);
    Analysis analysis = analyze(folder);
    assertThat(intervals(analysis))
        .containsExactly(
            "fight 0-99", "match 100-200", "match 200-210", "fight 211-330", "fight 450-450");
    assertThat(analysis.reports())
        .extracting(report -> figure(report, ALPHA, "hits"))
        .containsExactly(2.0, 2.0, 1.0, 2.0, 1.0);
    assertThat(intervals(analyze(folder, "quiet-gap", "5m"))).endsWith("fight 211-450");
  }

  @Test
  void aMatchSetByHandReplacesTheCalledOne() throws IOException {
    new Chat().say(0, "go").say(100, "gf").writeTo(folder);
    hits(10, 50).writeTo(folder);
    assertThat(
            intervals(
                analyze(
                    folder, "start", "2026.03.14 19:00:30", "end", "2026-03-14T20:01:00+01:00")))
        .containsExactly("fight 10-10", "match 30-60");
    assertThat(codes(analyze(folder, "start", "2026-03-14T19:00"))).containsExactly("bad-flags");
    assertThatThrownBy(() -> analyze(folder, "start", "19:00"))
        .hasMessageContaining("not a UTC date and time");
  }

  @Test
  void showsTheLinesThatBeganAndEndedAFightEvenIfTimeRunsBackwards() throws IOException {
    hits(5000, 5000, 20, 20, 10, 10).writeTo(folder);
    assertThat(analyze(folder).reports())
        .extracting(report -> detail(report, "began") + "; " + detail(report, "ended"))
        .containsExactly(
            "the first combat line, Example Alpha.txt:10; the last combat line, Example Alpha.txt:9",
            "the first combat line, Example Alpha.txt:6; the last combat line, Example Alpha.txt:7");
  }

  private static Log hits(int... times) {
    Log log = new Log(ALPHA);
    IntStream.of(times).forEach(t -> log.hit(t, ALPHA, ONE, 100));
    return log;
  }
}
