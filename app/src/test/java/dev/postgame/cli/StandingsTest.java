package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandingsTest {
  @TempDir Path folder;

  @Test
  void everyGamesLogsAndTheirLibraryGiveTheSame() {
    Path examples = Corpus.examples();
    Path db = folder.resolve("season.duckdb");
    Cli.ok("import", examples, "--db", db);
    Cli fromLogs = Cli.ok("standings", examples, "--json");
    assertThat(fromLogs.json().get("teams").findValuesAsText("game"))
        .contains("replay", "cs2", "tf2", "eve", "robocup");
    assertThat(Cli.ok("standings", "--db", db, "--json").out()).isEqualTo(fromLogs.out());
    assertThat(Cli.ok("standings", "--db", db).out())
        .contains("inferred from their players", "Head to head", "a coin");
  }

  @Test
  void aCopyCountsOnceAndAnotherGameCountsApart() throws IOException {
    for (String name : List.of("karts", "karts-copy", "tanks")) {
      String tags = "'match_id':'m','tags':{'game':'" + name.substring(0, 5) + "'}";
      Files.writeString(
          folder.resolve(name + ".jsonl"),
          Replays.text(Replays.header(tags), "5 match_end - 'winner':'blue'"));
    }
    assertThat(
            Cli.ok("standings", folder, "--format", "csv", "--points", "2,1,-0.5")
                .out()
                .lines()
                .skip(1))
        .map(line -> line.replaceFirst("^(([^,]*,){6}).*,", "$1"))
        .containsExactly(
            "replay,blue,blue,1,2,1,karts",
            "replay,red,red,2,-0.5,1,karts",
            "replay,blue,blue,1,2,1,tanks",
            "replay,red,red,2,-0.5,1,tanks");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --points     | 3,1      | three numbers
      --tie-breaks | goals    | "goals" is not one of head-to-head
      --table      | weapons  | the tables of standings are teams
      --db         | x.duckdb | --db goes with no path
      """)
  void aWrongFlagIsExplained(String flag, String value, String message) {
    Cli run = Cli.run("standings", Cli.example(), flag, value);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dallas", "neworleans"})
  void aRealTournamentHasItsOfficialSeriesAndTable(String name) throws IOException {
    JsonNode official =
        Corpus.json(Corpus.path("telemetry/cod-cwl/expected.json")).at("/groups/" + name);
    Path archive = Corpus.path("telemetry/cod-cwl/" + official.get("archive").asText());
    JsonNode result = Cli.ok("standings", archive, "--mapping", "cod-cwl", "--json").json();

    assertThat(result.get("series")).hasSize(official.get("series").size());
    for (JsonNode series : result.get("series")) {
      JsonNode wanted = official.get("series").get(series.get("id").asText());
      assertThat(series.get("winner")).isEqualTo(wanted.get("winner"));
      assertThat(series.get("matches")).containsExactlyElementsOf(wanted.get("matches"));
      assertThat(series.get("scores").equals(wanted.get("maps_won"))).as("%s", series).isTrue();
    }
    assertThat(result.get("teams")).hasSize(official.get("standings").size());
    for (JsonNode team : result.get("teams")) {
      JsonNode wanted = official.get("standings").get(team.get("id").asText());
      assertThat(
              Stream.of("series_won", "series_lost", "matches_won", "matches_lost").map(team::get))
          .as("%s", team)
          .containsExactlyElementsOf(
              Stream.of("series_won", "series_lost", "maps_won", "maps_lost")
                  .map(wanted::get)
                  .toList());
    }
    JsonNode predictions = result.get("predictions");
    assertThat(predictions.at("/0/log_loss").asDouble())
        .isLessThan(predictions.at("/2/log_loss").asDouble());
  }
}
