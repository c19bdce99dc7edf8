package dev.postgame.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shapes that logs come in. */
class MappedShapesTest extends WithMappedLogs {
  private static final List<String> EVENTS =
      List.of(
          "{'t':0,'type':'spawn','player':'007','x':1.0,'y':1.0}",
          "{'t':0,'type':'spawn','player':'Zoë','x':50.0,'y':50.0}",
          "{'t':2500,'type':'x-loot','player':'007','x':10.0,'y':10.0,'value':30}",
          "{'t':3000,'type':'kill','player':'007','target':'Zoë','target_x':40.5,'target_y':50.0}",
          "{'t':3000,'type':'match_end'}");

  private List<String> converted(String mapping) {
    write("mapping.yaml", mapping);
    Cli run = run("convert");
    assertThat(run.err()).doesNotContain("warning", "error");
    return events(run);
  }

  @Test
  void aSpreadsheetsWayOfSavingChangesNothing() throws IOException {
    String saved =
        "Playtest\n\n"
            + CSV.replace(',', ';').replace('.', ',').replace("user", "USER")
            + ";;;;;;;;\n";
    Files.writeString(write("day.csv", ""), saved.replace("\n", "\r\n"), StandardCharsets.UTF_16);
    assertThat(converted(MAPPING)).isEqualTo(EVENTS);
  }

  @ParameterizedTest
  @CsvSource({
    "day.parquet,FORMAT parquet",
    "day.jsonl.gz,FORMAT json",
    "day.json,ARRAY",
    "day.tsv,HEADER"
  })
  void everyFormatGivesTheSameEventsAndACopyIsPassedOver(String name, String option)
      throws IOException, SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:duckdb:")) {
      db.createStatement()
          .execute(
              "COPY (FROM '%s') TO '%s' (%s)"
                  .formatted(write("z.csv", CSV), logs().resolve(name), option));
    }
    assertThat(converted(MAPPING)).isEqualTo(EVENTS);
    assertThat(run("validate").out())
        .contains("z.csv: note: passed over the match \"m1\": the same events are in " + name);
  }

  @ParameterizedTest
  @ValueSource(strings = {" 007", "007 ", "\u00a0007", "007\u3000"})
  void anyKindOfSpaceAroundACellIsDropped(String id) {
    write("day.csv", CSV.replace("007", id));
    assertThat(converted(MAPPING)).isEqualTo(EVENTS);
  }

  @Test
  void aVictimsRowGivesTheTargetsHeight() {
    write("day.csv", CSV);
    assertThat(converted(MAPPING + "z: px\n").get(3)).contains("'target_z':40.5");
    assertThat(converted(MAPPING.replace("target: user", "target: user, target_z: py")).get(3))
        .contains("'target_z':50.0");
  }

  @Test
  void aMatchMayLieInSeveralFiles() {
    write("a.csv", CSV.replaceAll("m1,.*,Zoë.*\n", ""));
    write("b.csv", CSV.replaceAll("m1,.*,007,red.*\n", ""));
    assertThat(converted(MAPPING)).isEqualTo(EVENTS);
  }

  @Test
  void filesOfOneNameAreSeveralMatches() {
    write("mon/log.csv", CSV);
    write("tue/log.csv", CSV.replace(",30", ",31"));
    write("mapping.yaml", MAPPING.replace("match: match_id\n", ""));
    assertThat(
            run("analyze", "--json")
                .json()
                .get("matches")
                .valueStream()
                .map(match -> match.get("id").asText()))
        .containsExactly("mon/log", "tue/log");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2026-03-14T19:00:00+01:00 | 2026-03-14 18:00:01.5 | title: ISO                          | 2026-03-14T18:00:00Z
          14/03/2026 18:00:00.0     | 14/03/2026 18:00:01.5 | time_format: "%d/%m/%Y %H:%M:%S.%g" | 2026-03-14T18:00:00Z
          1773511200000000          | 1773511201500000      | time_unit: us                       | 2026-03-14T18:00:00Z
          0:00:00                   | 0:00:01.5             | title: a clock                      |
          0                         | 96                    | ticks_per_second: 64                |
          8000                      | 9500                  | start_at_first_event: true          |
          """)
  void timesComeInAnyForm(String first, String second, String key, String start) {
    write("a.csv", "at,who\n" + second + ",b\n" + first + ",a\n");
    write("mapping.yaml", "game: g\ntime: at\nplayer: who\nevents: {log: spawn}\n" + key);
    Cli run = run("convert");
    assertThat(events(run))
        .startsWith(
            "{'t':0,'type':'spawn','player':'a'}", "{'t':1500,'type':'spawn','player':'b'}");
    assertThat(run.json().path("started_at").textValue()).isEqualTo(start);
  }

  @Test
  void nestedEventsFindTheirRosterInAnotherFile() {
    write(
        "g1.events.json",
        """
        {"frames": [{"at": 5, "seen": {"1": {"pos": [1, 9, 2]}, "2": {"pos": [3, 9, 4]}},
          "events": [{"kind": "frag", "by": 1, "on": 2, "help": [0]}, {"kind": "DoorOpened", "by": 1, "door": "north"}]}]}
        """);
    write("g1.roster.csv", "slot,account,name,team\n1,a1,Anvil,red\n2,b2,Basalt,blue\n");
    String mapping =
        """
        game: g
        files: "*.events.json"
        rows: frames.events
        file_match: (\\w+)\\.\\w+\\.\\w+$
        sources:
          roster: {files: "*.roster.csv"}
          seen: {files: "*.events.json", rows: frames.seen}
        players: {from: roster, id: account, slot: slot, name: name, team: team}
        nobody: [0]
        time: at
        type: kind
        player: by
        events:
          positions: {as: move, from: seen, player: key, x: "pos[1]", y: "pos[3]", order: -1}
          frag: {as: kill, target: "on", assists: help}
        other_events: keep
        """;
    assertThat(converted(mapping))
        .startsWith(
            "{'t':5,'type':'move','player':'a1','x':1.0,'y':2.0}",
            "{'t':5,'type':'move','player':'b2','x':3.0,'y':4.0}",
            "{'t':5,'type':'kill','player':'a1','target':'b2','assists':[]}",
            "{'t':5,'type':'x-door-opened','player':'a1','door':'north'}");
  }

  @Test
  void runningScoresBecomePointsAndAPlayerMayChangeTeams() {
    write(
        "a.csv",
        """
        t,type,who,team,home,away,h,a
        0,in,p,red,,,,
        0,in,q,blue,,,,
        1,end,,,red,blue,10,4
        2,in,p,blue,,,,
        3,end,,,red,blue,11,20
        """);
    write(
        "mapping.yaml",
        """
        game: g
        time: t
        type: type
        player: who
        team: team
        events:
          in: x-seen
          end: {as: round_end, scores: {home: h, away: a}}
        """);
    JsonNode match = run("analyze", "--json").json().at("/matches/0");
    assertThat(row(match, "teams", "red").get("score").asInt()).isEqualTo(11);
    assertThat(row(match, "teams", "blue").get("score").asInt()).isEqualTo(20);
    assertThat(row(match, "players", "p").get("team").asText()).isEqualTo("blue");
    assertThat(events(run("convert")))
        .contains("{'t':1,'type':'round_end','winner':'red','points':10}");
  }

  @Test
  void longDocumentsShareTheirFields() {
    String padding = "\"notes\": \"" + "n".repeat(5 << 20) + "\", ";
    write("a.json", "{\n" + padding + "\"events\": [{\"t\": 1, \"who\": 7}]}");
    write("b.json", "{\"events\": [{\"t\": 2.4, \"who\": \"b\", \"door\": 3}]}");
    assertThat(converted("game: g\nrows: events\ntime: t\nplayer: who\nother_events: keep"))
        .contains(
            "{'t':1,'type':'x-log','player':'7'}", "{'t':2,'type':'x-log','player':'b','door':3}");
  }

  @Test
  void aLateFractionIsNotRoundedInAnExpression() {
    write("a.csv", "t,who,n\n" + "1,a,1\n".repeat(21_000) + "2,a,0.25\n");
    assertThat(
            converted(
                "game: g\ntime: t\nplayer: who\nevents: {log: {as: x-n, fields: {n: n * 2}}}"))
        .contains("{'t':2,'type':'x-n','player':'a','n':0.5}");
  }
}
