package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
  @TempDir Path folder;

  /** Writes races to three kills, in which whoever made the last kill mostly makes the next. */
  private Path races(int count) throws IOException {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    for (int match = 0; match < count; match++) {
      lines.add(Replays.header("'match_id':'m" + match + "','tags':{'mode':'a \\'duel\\' #1'}"));
      lines.add(Replays.spawnAll(0));
      int[] kills = new int[2];
      int killer = random.nextInt(2);
      long t = match;
      while (Math.max(kills[0], kills[1]) < 3) {
        t += 10_000;
        kills[killer]++;
        lines.add(t + (killer == 0 ? " kill a1 b1" : " kill b1 a1"));
        lines.add(t + 1000 + (killer == 0 ? " spawn b1" : " spawn a1"));
        killer = random.nextInt(10) == 0 ? 1 - killer : killer;
      }
      lines.add(t + 2000 + " match_end");
    }
    Path logs = Files.createDirectories(folder.resolve("logs"));
    Files.writeString(logs.resolve("races.jsonl"), Replays.text(lines.toArray(String[]::new)));
    return logs;
  }

  private static JsonNode firstMatch(Path logs) throws IOException {
    return Cli.ok("analyze", logs, "--json", "--match", "m0").json().at("/matches/0");
  }

  @Test
  void aFittedModelBesideTheLogsIsUsed() throws IOException {
    Path logs = races(30);
    double before = firstMatch(logs).at("/moments/0/importance").asDouble();
    String model = Cli.ok("fit", logs, "-o", logs.resolve("win-chance.yaml")).out();
    assertThat(model).contains("matches: 30", "score_limit: 3");
    JsonNode match = firstMatch(logs);
    assertThat(match.at("/story/method").asText()).contains("race to 3", "fitted on 30");
    assertThat(match.at("/moments/0/importance").asDouble()).isGreaterThan(2 * before);
    assertThat(Cli.ok("fit", logs, "--threads", "1").out()).isEqualTo(model);
  }

  @Test
  void tooFewMatchesLeaveTheDefault() throws IOException {
    assertThat(Cli.ok("fit", races(5)).out())
        .contains("a fit needs 20", "the default stays")
        .doesNotContain("lead:");
  }

  @Test
  void aLibraryFollowsTheModelAndGivesTheSamePage() throws IOException {
    Path logs = races(1);
    Path db = folder.resolve("library.duckdb");
    Cli.ok("import", logs, "--db", db);
    Files.writeString(logs.resolve("win-chance.yaml"), "game: replay\nscore_limit: 3\n");
    Cli.ok("import", logs, "--db", db);
    Cli.ok("site", "--db", db, "-o", folder.resolve("stored"));
    Cli.ok("site", logs, "-o", folder.resolve("read"));
    assertThat(folder.resolve("stored/m0/report.html"))
        .hasSameBinaryContentAs(folder.resolve("read/m0/report.html"))
        .content()
        .contains("race to 3");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          score_limt: 3       | score_limit
          lead: much          | not a number
          lead: 1e300         | too large
          length: 10          | not a time
          overtime: 2         | needs a score_limit
          rounds: {alive: 1}  | needs the key health
          """)
  void aMistakeIsRefusedWithItsLine(String line, String cause) throws IOException {
    Path logs = races(1);
    Files.writeString(logs.resolve("win-chance.yaml"), "game: replay\n" + line);
    Cli run = Cli.run("analyze", logs);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("win-chance.yaml:2", cause);
  }
}
