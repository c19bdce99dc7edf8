package dev.postgame.game.replay;

import static dev.postgame.Replays.HEADER;
import static dev.postgame.Replays.MAP;
import static dev.postgame.Replays.analyze;
import static dev.postgame.Replays.codes;
import static dev.postgame.Replays.header;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.report;
import static dev.postgame.Replays.spawnAll;
import static dev.postgame.Replays.stat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Analysis;
import dev.postgame.Postgame;
import dev.postgame.model.EventCounts;
import dev.postgame.model.Fact;
import dev.postgame.model.Report;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidationTest {
  private static List<String> outerCodes(String... lines) {
    return codes(analyze(Postgame.create(), lines).summary().problems());
  }

  private static String[] shots(long from, long step, int count) {
    return LongStream.range(0, count)
        .mapToObj(i -> (from + i * step) + " shot a1")
        .toArray(String[]::new);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'t':0,'type':'match_end'}                                                             | this line is an event
      {'type':'header',                                                                      | cut off
      {'type':'header','map':{'width':1},'players':[]}                                       | has no height
      {'type':'header','map':{'width':1,'height':1}}                                         | has no players
      {'type':'header','map':{'width':0,'height':1},'players':[]}                            | above 0
      {'type':'header','version':2,'map':{'width':1,'height':1},'players':[]}                | version is 2
      {'type':'header','map':{'width':1,'height':1},'players':[{'id':7},{'id':'7'}]}         | two players have the id "7"
      {'type':'header','map':{'width':1,'height':1},'teams':[{'id':1},{'id':1}],'players':[]} | two teams
      """)
  void aBadHeaderStopsTheMatchAndSaysWhy(String header, String cause) {
    Analysis analysis = analyze(Postgame.create(), header, "5 match_end");
    assertThat(analysis.reports()).isEmpty();
    assertThat(codes(analysis.summary().problems())).containsExactly("bad-header@1");
    assertThat(analysis.summary().problems().listed().get(0).toString())
        .startsWith("test.jsonl:1: error:")
        .contains(cause);
  }

  @Test
  void anErrorStopsOnlyItsOwnMatch() {
    Analysis analysis =
        analyze(
            Postgame.create(),
            HEADER,
            "1 match_end",
            "{'type':'header'}",
            "2 match_end",
            HEADER,
            "3 match_end");
    assertThat(analysis.reports())
        .extracting(Report::id, Report::durationMs)
        .containsExactly(tuple("test", 1L), tuple("test-3", 3L));
    assertThat(codes(analysis.summary().problems())).containsExactly("bad-header@3");
  }

  @Test
  void limitsAreErrors() {
    String players =
        IntStream.rangeClosed(1, 4096)
            .mapToObj(id -> "{'id':" + id + ",'team':'t'}")
            .collect(Collectors.joining(","));
    String full = "{'type':'header'," + MAP + ",'players':[" + players + "]}";
    assertThat(outerCodes(full, "0 match_end")).isEmpty();
    assertThat(outerCodes(full, "0 join extra")).containsExactly("limit@2");
    assertThat(outerCodes(HEADER, "0 spawn a1 'pad':'" + "x".repeat(3 << 20) + "'", "1 match_end"))
        .containsExactly("limit@2");
    assertThat(outerCodes(HEADER, "0 spawn a1 'pad':" + "[".repeat(100_000)))
        .containsExactly("limit@2");
    assertThat(outerCodes(HEADER, "1700000000000 spawn a1", "1700000000001 match_end"))
        .containsExactly("limit@2");
    assertThat(outerCodes("{'type':'header','map':{'width':1e300,'height':1},'players':[]}"))
        .containsExactly("limit@1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      not json                                   | malformed      | not a JSON object
      {'t':5,'type':'shot','play                 | malformed      | cut off
      {'t':5,'player':'a1'}                      | malformed      | has no type
      {'t':-5,'type':'shot','player':'a1'}       | malformed      | negative t
      5 move a1 'x':1                            | malformed      | has no y
      5 hit a1 b1 'damage':'much'                | malformed      | damage is not a number
      5 hit a1 b1 'damage':-1                    | malformed      | negative damage
      5 kill - b1 'player':true                  | malformed      | player is not a string
      5 objective                                | malformed      | neither player nor team
      5 dance a1                                 | unknown-type   | "dance"
      5 kill a1 ghost                            | unknown-player | "ghost"
      5 kill a1 b1 'assists':['ghost']           | unknown-player | "ghost"
      5 objective 'team':'green'                 | unknown-team   | "green"
      5 move a1 'x':100.5,'y':1                  | off-map        | (100.5, 1)
      """)
  void aBadLineIsSkippedAndCounted(String line, String code, String cause) {
    Report report = match(line);
    assertThat(codes(report.problems())).containsExactly(code + "@8");
    assertThat(report.problems().listed().get(0).message()).contains(cause, "skipped");
    assertThat(report.events()).isEqualTo(new EventCounts(8, Map.of(code, 1L)));
  }

  @Test
  void anUnknownTypeWarnsOnceAndAGamesOwnTypeIsKept() {
    Report report = match("1 dance a1", "2 dance a1", "3 sing a1", "4 x-wave a1", "5 x-wave a1");
    assertThat(codes(report.problems())).containsExactly("unknown-type@8", "unknown-type@10");
    assertThat(report.events().skipped()).isEqualTo(3);
    assertThat(report.details()).extracting(Fact::value).containsExactly(Map.of("x-wave", 2L));
  }

  @Test
  void aLostJoinGivesAFewWarningsButEverySkipIsCounted() {
    Report report = match("1 shot late\n".repeat(50));
    assertThat(report.problems().counts()).containsEntry("unknown-player", 5L);
    assertThat(report.events().skipped()).isEqualTo(50);
  }

  @Test
  void aMillionBadLinesGiveAShortList() {
    Report report = match("?\n".repeat(1_000_000));
    assertThat(codes(report.problems())).hasSize(100);
    assertThat(report.problems().counts()).containsEntry("malformed", 1_000_000L);
  }

  @Test
  void anOptionalFieldOfTheWrongKindCostsOnlyThatField() {
    Report report = match("5 kill a1 b1 'headshot':'maybe'", "6 shot a1 'x':3");
    assertThat(codes(report.problems())).containsExactly("bad-field@8", "bad-field@9");
    assertThat(stat(report, "a1", "kills")).isEqualTo(1);
    assertThat(report.events()).isEqualTo(new EventCounts(9, Map.of()));
  }

  @Test
  void edgesAreOnTheMapAndOtherEventsOutliveTheirPosition() {
    Report report = match("1 move a1 'x':100,'y':0", "2 kill a1 b1 'x':-1,'y':0");
    assertThat(codes(report.problems())).containsExactly("off-map@9");
    assertThat(stat(report, "a1", "kills")).isEqualTo(1);
    assertThat(stat(report, "a1", "distance")).isZero();
  }

  @Test
  void aRunOfEarlierTimesIsOneWarningAndIsKeptAtThePreviousTime() {
    Report report =
        match("3000 shot a1", "2000 shot a1", "2100 kill a1 b1", "3000 shot a1", "2999 shot a1");
    assertThat(codes(report.problems())).containsExactly("time-backwards@9", "time-backwards@12");
    assertThat(report.moments().get(0).t()).isEqualTo(3000);
  }

  @Test
  void afterAClockResetTimeRunsOn() {
    Report report =
        report(
            HEADER,
            spawnAll(0),
            String.join("\n", shots(4000, 4000, 5)),
            String.join("\n", shots(100, 100, 9)),
            "1100 match_end");
    assertThat(codes(report.problems())).containsExactly("time-backwards@13");
    assertThat(report.durationMs()).isEqualTo(21_000);
  }

  @Test
  void oneWildTimeMovesNoOther() {
    Report report =
        match(
            "1000 shot a1",
            "9000000000000000000 kill a1 b1",
            String.join("\n", shots(1100, 100, 8)));
    assertThat(codes(report.problems())).containsExactly("time-spike@9");
    assertThat(report.moments().get(0).t()).isEqualTo(1000);
    assertThat(report.durationMs()).isEqualTo(100_000);
  }

  @Test
  void aQuietSpellIsNoSpikeButALastEventOverAnHourOnIs() {
    assertThat(codes(report(HEADER, "0 spawn a1", "3600000 match_end").problems())).isEmpty();
    Report report = report(HEADER, "0 spawn a1", "3600001 match_end");
    assertThat(codes(report.problems())).containsExactly("time-spike@3");
    assertThat(report.durationMs()).isZero();
  }

  @Test
  void theDeadMayActInTheMillisecondOfTheirDeathAndTheirLaterKillsCount() {
    Report report =
        match(
            "10 kill a1 b1",
            "10 shot b1",
            "10 hit a2 b1 'damage':5",
            "11 kill b1 a1",
            "12 shot b1");
    assertThat(codes(report.problems())).containsExactly("dead-player@11", "dead-player@12");
    assertThat(stat(report, "b1", "kills")).isEqualTo(1);
    assertThat(stat(report, "b1", "shots")).isEqualTo(1);
  }

  @Test
  void posthumousHitsAreFineWithinTheRule() {
    Report report =
        report(
            header("'rules':{'posthumous_ms':100}"),
            spawnAll(0),
            "10 kill a1 b1",
            "110 hit b1 a1 'damage':1",
            "111 hit b1 a1 'damage':1",
            "200 match_end");
    assertThat(codes(report.problems())).containsExactly("dead-player@10");
  }

  @Test
  void theThirdActSinceADeathMeansALostSpawn() {
    Report report = match("10 kill a1 b1", "20 shot b1", "30 shot b1", "40 shot b1", "50 shot b1");
    assertThat(codes(report.problems()))
        .containsExactly("dead-player@9", "dead-player@10", "not-spawned@11");
    assertThat(stat(report, "b1", "shots")).isEqualTo(2);
    assertThat(stat(report, "b1", "time_alive_ms")).isEqualTo(10 + 99_960);
  }

  @Test
  void theDeadCannotBeHarmed() {
    Report report =
        match(
            "10 kill a1 b1",
            "10 kill a2 b1",
            "11 hit a1 b1 'damage':5",
            "12 heal b2 b1 'amount':5");
    assertThat(codes(report.problems()))
        .containsExactly("dead-target@9", "dead-target@10", "dead-target@11");
    assertThat(stat(report, "b1", "deaths")).isEqualTo(1);
  }

  @Test
  void aPlayerOffTheMapSpawnsWhenInvolvedButNotByAHitAfterLeaving() {
    Report report =
        report(
            HEADER,
            "0 spawn b3",
            "10 hit a1 b1 'damage':5",
            "20 leave a1",
            "30 kill a1 b1",
            "50 match_end");
    assertThat(codes(report.problems())).containsExactly("not-spawned@3", "not-spawned@3");
    assertThat(stat(report, "a1", "time_alive_ms")).isEqualTo(10);
    assertThat(stat(report, "a1", "kills")).isEqualTo(1);
  }

  @Test
  void aSpawnOfTheLivingIsKeptAndCountsNoTimeTwice() {
    Report report = match("10 spawn a1");
    assertThat(codes(report.problems())).containsExactly("already-alive@8");
    assertThat(stat(report, "a1", "time_alive_ms")).isEqualTo(100_000);
  }

  @Test
  void theEndIsFinalAndItsAbsenceIsNoted() {
    assertThat(
            codes(report(HEADER, "0 spawn a1", "5 match_end", "6 move a1 'x':1,'y':1").problems()))
        .containsExactly("after-end@4");
    Report unended = report(HEADER, "0 spawn a1", "70 shot a1");
    assertThat(codes(unended.problems())).containsExactly("no-end@3");
    assertThat(unended.durationMs()).isEqualTo(70);
  }

  @Test
  void integerIdsStayExactAndEqualTheirStrings() {
    Report report =
        report(
            "{'type':'header',"
                + MAP
                + ",'players':[{'id':76561198000000001},{'id':'76561198000000002'}]}",
            "0 spawn 76561198000000001",
            "0 spawn - 'player':76561198000000002",
            "1 kill - 76561198000000002 'player':76561198000000001",
            "2 match_end");
    assertThat(codes(report.problems())).isEmpty();
    assertThat(stat(report, "76561198000000001", "kills")).isEqualTo(1);
  }
}
