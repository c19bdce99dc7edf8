package dev.postgame.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever a replay gets, a mapped game gets. */
class MappedCommandsTest extends WithMappedLogs {
  private Path mapping;
  private Path log;

  @BeforeEach
  void writeLogs() {
    mapping = write("mapping.yaml", MAPPING);
    log = write("day.csv", CSV);
  }

  @Test
  void theFlagTheFileBesideTheLogsAndJavaAgree() {
    JsonNode match = run("analyze", "--json").json().at("/matches/0");
    assertThat(match.get("game").asText()).isEqualTo("arena");
    assertThat(match.at("/events/read").asInt()).isEqualTo(4);
    assertThat(row(match, "players", "007").get("kills").asInt()).isOne();
    assertThat(row(match, "teams", "red").get("gold").asInt()).isEqualTo(30);
    for (Cli other :
        new Cli[] {
          Cli.ok("analyze", log, "--json"),
          Cli.withInput(CSV, "analyze", "-", "--mapping", mapping, "--json")
        }) {
      assertThat(other.json().at("/matches/0/players")).isEqualTo(match.get("players"));
    }
    assertThat(Mappings.read(mapping).applyTo(Postgame.create()).analyze(log).reports())
        .extracting(Report::game, Report::winner)
        .containsExactly(tuple("arena", "red"));
  }

  @Test
  void anEventLeadsBackToItsLine() {
    JsonNode kill = run("events", "--type", "kill", "--json").json();
    assertThat(kill.get("file").asText()).isEqualTo("day.csv");
    assertThat(kill.get("line").asInt()).isEqualTo(4);
  }

  @Test
  void convertedReplaysGiveTheSameTablesAndAreNotMappedAgain() {
    JsonNode direct = run("analyze", "--json").json().at("/matches/0");
    Path replays = logs().resolve("replays");
    assertThat(run("convert", "-o", replays).err()).contains("Wrote 1 replay");
    JsonNode again =
        Cli.ok("analyze", replays.resolve("m1.jsonl"), "--json", "--strict")
            .json()
            .at("/matches/0");
    assertThat(again.get("players")).isEqualTo(direct.get("players"));
    assertThat(again.at("/details/tags/game").asText()).isEqualTo("arena");
    assertThat(again.get("teams")).isEqualTo(direct.get("teams"));
    assertThat(run("validate", "--mapping", mapping).status()).isZero();
    assertThat(Cli.run("convert", Cli.example()).err()).contains("give --mapping");
  }

  @Test
  void twoGamesNeverAddUpAndTwoMappingsOfOneGameDo() {
    write("other/mapping.yaml", MAPPING.replace("arena", "other"));
    write("other/day.csv", CSV);
    write("old/mapping.yaml", MAPPING.replace("elapsed", "clock"));
    write("old/day.csv", CSV.replace("elapsed", "clock").replace("m1", "m0").replace(",30", ",12"));
    Path db = folder.resolve("library.duckdb");
    assertThat(run("import", "--db", db).out()).startsWith("3 added");
    assertThat(
            query(
                db,
                "SELECT game, sum(coalesce(arena_gold, other_gold))::INT FROM players JOIN matches USING (match_key) GROUP BY 1 ORDER BY 1"))
        .endsWith("arena,42\nother,30\n");
    assertThat(
            run("analyze", "--summary", "--format", "csv")
                .out()
                .lines()
                .filter(line -> line.contains("007")))
        .hasSize(2);
  }

  @Test
  void aLibraryFollowsTheLogsAndTheMapping() {
    Path db = folder.resolve("library.duckdb");
    assertThat(run("import", "--db", db).out()).startsWith("1 added");
    assertThat(run("import", "--db", db).out()).startsWith("0 added, 0 replaced, 1 unchanged");
    write(
        "day.csv",
        CSV + "m1,9,Looted,late,blue,900,900,,0\n".repeat(9) + "m2,0,Looted,007,red,1,1,,0\n");
    assertThat(run("import", "--db", db).out()).startsWith("1 added, 1 replaced");
    String doubled = MAPPING.replace("value: gold", "value: gold * 2");
    write("mapping.yaml", doubled);
    assertThat(run("import", "--db", db).out()).startsWith("0 added");
    assertThat(query(db, "SELECT sum(arena_gold)::INT FROM players")).endsWith("\n60\n");
    write(
        "mapping.yaml", doubled.replace("Spawned: spawn", "Spawned: ignore") + "map: \"'dock'\"\n");
    assertThat(run("import", "--db", db).out()).startsWith("0 added, 2 replaced");
    assertThat(query(db, "SELECT map FROM matches")).endsWith("\ndock\ndock\n");
  }

  @Test
  void anUnknownNameIsWrongUsage() {
    Cli run = run("analyze", "--mapping", "cod-cw");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("did you mean cod-cwl?");
  }

  private static String query(Path db, String sql) {
    return Cli.ok("query", sql, "--db", db, "--format", "csv").out().replace("\r", "");
  }
}
