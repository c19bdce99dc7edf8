package dev.postgame.game.replay;

import static dev.postgame.Replays.analyze;
import static dev.postgame.Replays.codes;
import static dev.postgame.Replays.header;
import static dev.postgame.Replays.match;
import static dev.postgame.Replays.report;
import static dev.postgame.Replays.spawnAll;
import static dev.postgame.Replays.stat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.postgame.Postgame;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import dev.postgame.model.Span;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnEventsTest {
  private static final String[] LOOT = {
    "10 x-loot a1 'value':10,'item':{'kind':'gem'},'rare':true",
    "20 x-loot a1 b1 'value':'2.5','item':{'kind':'key'},'rare':false",
    "30 X-Loot a1 a2 'value':-5,'item':{'kind':'gem'}",
    "40 x-loot a2 'value':100",
    "50 x-loot - 'team':'red','value':1000",
    "60 x-loot a1",
    "70 kill a1 b1 'weapon':'bow'",
    "80 kill a1 b2 'weapon':'axe'"
  };

  private static Report declaring(String statistics, String... events) {
    return report(
        header("'statistics':[" + statistics + "]"),
        spawnAll(0),
        String.join("\n", events),
        "1000 match_end");
  }

  private static List<Event> actions(Report report) {
    return report.visuals().playback().actions();
  }

  @Test
  void keepsEveryFieldWhateverItsNameOrDepth() {
    Event event =
        actions(
                match(
                    "5 x-loot a1 b1 'x':1,'y':2,'amount':-3,'health':'low','assists':4,'id':76561198000000001,'bag':{'slots':[1.5,null]}"))
            .get(0);
    assertThat(
            Arrays.asList(
                event.type(), event.player(), event.target(), event.amount(), event.line()))
        .containsExactly("x-loot", "a1", "b1", -3.0, 8L);
    assertThat(event.attributes())
        .isEqualTo(
            Map.of(
                "health",
                "low",
                "assists",
                4L,
                "id",
                76561198000000001L,
                "bag",
                Map.of("slots", Arrays.asList(1.5, null))));
  }

  @Test
  void needsATimeAndAKnownPlayerIfItNamesOne() {
    Report report =
        match(
            "{'type':'x-a'}",
            "{'t':-1,'type':'x-a'}",
            "{'t':'soon','type':'x-a'}",
            "5 x-a ghost",
            "6 x-a");
    assertThat(codes(report.problems()))
        .containsExactly("malformed@8", "malformed@9", "malformed@10", "unknown-player@11");
    assertThat(report.details().get(0).value()).isEqualTo(Map.of("x-a", 1L));
  }

  @Test
  void aTargetThatIsNoPlayerStaysAsAFieldWithOneWarning() {
    Report report =
        match("1 x-open a1 door1 'x':1,'y':1", "2 x-open a1 door2", "3 x-open a1 'team':'green'");
    assertThat(codes(report.problems())).containsExactly("unknown-player@8", "unknown-team@10");
    assertThat(actions(report))
        .extracting(Event::attributes)
        .containsExactly(
            Map.of("target", "door1"), Map.of("target", "door2"), Map.of("team", "green"));
  }

  @Test
  void theDeadMayHaveThemAndStayDead() {
    Report report = match("10 kill a1 b1", "9000 x-buy b1 'x':1,'y':1");
    assertThat(codes(report.problems())).isEmpty();
    assertThat(stat(report, "b1", "time_alive_ms")).isEqualTo(10);
  }

  @Test
  void eachTypeHasMarksAndAHeatmapWhereItsPlayerWasLastSeen() {
    Report report =
        match(
            "1 move a1 'x':10,'y':10",
            "2 x-door a1 'name':'Vault'",
            "3 x-door a2 'x':5,'y':5",
            "4 x-door a3",
            "5 x-new_wave");
    assertThat(report.visuals().spans())
        .filteredOn(span -> span.tone() == Span.Tone.NOTABLE)
        .extracting(Span::player, Span::kind, Span::t, Span::text)
        .containsExactly(
            tuple("a1", "Door", 2L, "Vault"),
            tuple("a2", "Door", 3L, null),
            tuple("a3", "Door", 4L, null),
            tuple("", "New wave", 5L, null));
    assertThat(report.visuals().heatmaps())
        .filteredOn(heatmap -> heatmap.kind().startsWith("x-"))
        .singleElement()
        .satisfies(
            heatmap -> {
              assertThat(heatmap.kind()).isEqualTo("x-door");
              assertThat(heatmap.layers())
                  .extracting(Heatmap.Layer::player)
                  .containsExactly("a1", "a2");
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      'event':'x-loot'                                      | 4   | 0 | 6
      'event':'x-loot','field':'value'                      | 3   | 0 | 5
      'event':'x-loot','field':'value','total':'sum'        | 7.5 | 0 | 1107.5
      'event':'x-loot','field':'value','total':'mean'       | 2.5 |   | 221.5
      'event':'x-loot','field':'value','total':'min'        | -5  |   | -5
      'event':'x-loot','field':'value','total':'max'        | 10  |   | 1000
      'event':'x-loot','field':'rare','total':'mean'        | 0.5 |   | 0.5
      'event':'x-loot','where':{'item.kind':'gem'}          | 2   | 0 | 2
      'event':'x-loot','where':{'value':[10.0,2.5,'100']}   | 2   | 0 | 3
      'event':'x-loot','credit':'target'                    | 0   | 1 | 1
      'event':'x-loot','opponents_only':true                | 1   | 0 | 1
      'event':'kill','where':{'weapon':'bow'}               | 1   | 0 | 1
      'event':'x-never'                                     | 0   | 0 | 0
      """)
  void aDeclaredStatisticIsAColumnOfPlayersAndTeams(
      String declaration, Double a1, Double b1, Double red) {
    Report report = declaring("{'key':'own'," + declaration + "}", LOOT);
    assertThat(codes(report.problems())).isEmpty();
    assertThat(
            Arrays.asList(
                stat(report, "a1", "own"),
                stat(report, "b1", "own"),
                report.teams().row("red").orElseThrow().number("own")))
        .containsExactly(a1, b1, red);
  }

  @Test
  void aStatisticOpensIntoItsLines() {
    Evidence gold =
        declaring("{'key':'gold','event':'x-loot','field':'value','total':'sum'}", LOOT)
            .visuals()
            .evidence()
            .stream()
            .filter(cell -> cell.column().equals("gold") && cell.player().equals("a1"))
            .findFirst()
            .orElseThrow();
    assertThat(gold.entries())
        .extracting(entry -> entry.event().line(), Evidence.Entry::credit)
        .containsExactly(tuple(8L, 10.0), tuple(9L, 2.5), tuple(10L, -5.0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {'key':'loot','event':'x-a'}                                | which there is already
      {'key':'Own','event':'x-a'}                                 | lower-case
      {'key':'own','event':'loot'}                                | begins with x-
      {'key':'own','event':'x-loot','total':'sum'}                | needs a field
      {'key':'own','event':'x-loot','total':'sum','field':'valu'} | which no such event has
      {'key':'own','event':'x-loot','total':'sum','field':'item'} | needs a number
      """)
  void aWrongStatisticIsOneWarningAndCostsNoOther(String declaration, String cause) {
    Report report = declaring("{'key':'loot','event':'x-loot'}," + declaration, LOOT);
    assertThat(report.problems().listed())
        .filteredOn(problem -> problem.code().equals("bad-statistic"))
        .singleElement()
        .asString()
        .contains(cause);
    assertThat(stat(report, "a1", "loot")).isEqualTo(4);
    assertThat(stat(report, "a1", "own")).isNull();
  }

  @Test
  void aKeyThatAStatisticDoesNotHaveIsPointedOut() {
    Report report = declaring("{'key':'own','event':'x-loot','totl':'sum'}", LOOT);
    assertThat(codes(report.problems())).containsExactly("bad-statistic@1");
    assertThat(stat(report, "a1", "own")).isEqualTo(4);
  }

  @Test
  void anonymizingReachesIntoFieldsAndLeavesTheRest() {
    Report report =
        analyze(
                Postgame.create().withVisuals().withAnonymizing(),
                "{'type':'header','players':[{'id':76561198000000001,'name':'Anvil'}]}",
                "1 x-trade 76561198000000001 'x':1,'y':1,'items':['gem',2,null],'with':{'Anvil':76561198000000001}",
                "2 x-wave")
            .reports()
            .get(0);
    assertThat(actions(report).get(0).attributes())
        .isEqualTo(
            Map.of(
                "items", Arrays.asList("gem", 2L, null), "with", Map.of("Player 1", "Player 1")));
    assertThat(report.visuals().spans()).extracting(Span::player).containsOnly("player-1", "");
  }
}
