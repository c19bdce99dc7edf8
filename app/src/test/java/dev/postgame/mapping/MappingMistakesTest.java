package dev.postgame.mapping;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappingMistakesTest extends WithMappedLogs {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          game: arena    | game: cs2         |  1 | already has a game
          time: elapsed  | time: elapsd      |  3 | no field elapsd; did you mean elapsed?
          time_unit: s   | time_unit: sec    |  4 | cannot be "sec"
          player: user   | playr: user       |  6 | did you mean player?
          x: px          | x: px +           |  8 | syntax error
          x: px          | x: pz * 2         |  8 | no field pz; did you mean px?
          x: px          | x: side * 2       |  8 | TRY_CAST
          y: py          | x: py             |  9 | x is given twice
          y: py          | y: py: 2          |  9 | this is not YAML
          Spawned: spawn | Spawned: spwan    | 11 | did you mean spawn?
          Spawned: spawn | Spawned: hit      | 11 | needs the key target
          player: killer | player: kiler     | 12 | did you mean killer?
          player: killer | damage: gold      | 12 | does not apply to kill
          key: gold      | key: kills        | 15 | is a column already
          event: x-loot  | event: x-lot      | 15 | did you mean x-loot?
          field: value   | field: valeu      | 15 | did you mean value?
          """)
  void aMistakeNamesItsLineAndCause(String right, String wrong, int line, String cause) {
    write("day.csv", CSV);
    write("mapping.yaml", MAPPING.replace(right, wrong));
    Cli run = run("analyze");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("mapping.yaml:" + line + ": error: ", cause, "[bad-mapping]");
  }

  @Test
  void rowsThatGiveNoEventAreCounted() {
    write(
        "mapping.yaml",
        MAPPING.replace("Looted: {", "Lootd: {").replace("events:", "events:\n  Ping: ignore"));
    write(
        "day.csv",
        CSV
            + "m1,4,Looted,007,,,,,1\nm1,4,Ping,,,,,,\nm1,soon,Spawned,Zoë,,,,,\n,5,Spawned,Zoë,,,,,\n");
    assertThat(run("validate").out())
        .contains(
            "day.csv:5: warning: no rule takes 2 rows of type \"Looted\"",
            "mapping.yaml:14: note: no row is of type \"Lootd\"; did you mean \"Looted\"?",
            "day.csv:7: note: the mapping ignores 1 row of type \"Ping\"",
            "day.csv:8: warning: skipped 1 row whose time",
            "day.csv:9: warning: skipped 1 row with no match");
  }

  @Test
  void aBadFileOrRowFailsAlone() {
    write("mapping.yaml", MAPPING);
    write("a.csv", CSV + "m1,4,Looted,007,red,far,10,,1\nm1,1,2,3,4,5,6,7,8,9,10\n");
    write("b.parquet", "PAR1 and no more");
    write("c.json", "[{\"match_id\": \"m2\",\n");
    write(
        "d.jsonl",
        """
        {"match_id":"m3","elapsed":1,"event":"Looted","user":"a","gold":2}
        {"match_id":"m3","elapsed":
        {"match_id":"m3","elapsed":"2","event":"looted","user":"a","gold":3,"px":{"odd":1}}
        """);
    Cli run = run("analyze", "--json");
    assertThat(run.status()).isOne();
    assertThat(run.err())
        .contains(
            "a.csv:6: warning",
            "a.csv:7: warning",
            "b.parquet: error",
            "c.json:2: error",
            "d.jsonl:2: warning");
    assertThat(row(run.json().at("/matches/0"), "players", "007").get("gold").asInt())
        .isEqualTo(31);
    assertThat(row(run.json().at("/matches/1"), "players", "a").get("gold").asInt()).isEqualTo(5);
  }

  @Test
  void aStrayDocumentDoesNotSpoilTheListOfTheOthers() {
    write("mapping.yaml", "game: g\nrows: events\ntime: t\nplayer: who\nother_events: keep\n");
    write("a.json", "{\"events\": [{\"t\": 1, \"who\": \"a\"}]}");
    write("b.json", "{\"events\": 12}");
    write("c.json", "{\"name\": \"settings\"}");
    Cli run = run("convert");
    assertThat(events(run)).as(run.err()).contains("{'t':1,'type':'x-log','player':'a'}");
    assertThat(run.err()).contains("b.json:1: warning", "c.json:1: warning");
  }
}
