package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two playtests of a puzzle, which has no kills, teams or map. */
class OwnEventCommandsTest {
  private static final String HEADER =
      "{'type':'header','players':[{'id':'me'}],'statistics':[{'key':'seconds','event':'x-solved','field':'took','total':'mean'}]}";

  @TempDir static Path logs;
  @TempDir Path scratch;

  @BeforeAll
  static void write() throws IOException {
    Files.writeString(
        logs.resolve("one.jsonl"),
        Replays.text(
            HEADER,
            "1000 x-solved me 'took':10,'line':'B','hints':[1,null]",
            "2000 x-solved me 'took':20",
            "3000 match_end"));
    Files.writeString(
        logs.resolve("two.jsonl"),
        Replays.text(HEADER, "1000 x-solved me 'took':60,'x':1,'y':2", "4000 match_end"));
  }

  @Test
  void theTextHasOnlyWhatTheGameHas() {
    assertThat(Cli.ok("analyze", logs).out())
        .contains("Seconds", "x-solved 2")
        .doesNotContain("Kills", "Team", "Score", "won by");
  }

  @Test
  void eventsAreListedWithTheirFields() {
    Path file = logs.resolve("one.jsonl");
    assertThat(Cli.ok("events", file, "--type", "x-solved").out())
        .contains("took 10, line B, hints 1 and -");
    assertThat(Cli.ok("events", file, "--type", "x-solved", "--json").out())
        .contains("\"took\":10,\"x-line\":\"B\",\"hints\":[1,null]", "\"line\":2}");
  }

  @Test
  void aMeanAcrossMatchesIsThatOfAllTheirEvents() {
    JsonNode summary = Cli.ok("analyze", logs, "--summary", "--json").json();
    assertThat(summary.at("/summary/replay/players/0/seconds").asDouble()).isEqualTo(30);
  }

  @Test
  void theLibraryHasTheFieldsAndTheStatistic() {
    Path db = scratch.resolve("library.duckdb");
    Cli.ok("import", logs, "--db", db);
    String query =
        "SELECT (SELECT sum((attributes->>'took')::INT) FROM events WHERE type = 'x-solved') AS took, max(replay_seconds) AS slowest FROM players";
    JsonNode result = Cli.ok("query", "--db", db, "--json", query).json();
    assertThat(result.findValue("took").asInt()).isEqualTo(90);
    assertThat(result.findValue("slowest").asInt()).isEqualTo(60);
  }
}
