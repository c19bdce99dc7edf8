package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionsTest {
  private static final String ALL_KINDS =
      """
      players:
        a1: {name: Anvil, also: [alt]}
      teams:
        red: {name: Red Bolts, also: [RED]}
      matches:
        final-2: {winner: blue, series: final, note: forfeit by Quill, video: "https://example.org/v", sides: {a3: blue}}
        final-1: {series: final}
        warm-up: {exclude: true}
      """;

  @TempDir Path folder;
  private Path logs;
  private Path db;

  /** Red wins all three. In the last it is spelled otherwise, and a1 is on another account. */
  @BeforeEach
  void writeLogs() throws IOException {
    logs = Files.createDirectory(folder.resolve("logs"));
    db = folder.resolve("season.duckdb");
    Files.writeString(logs.resolve("0.jsonl"), replay("warm-up", 1));
    Files.writeString(logs.resolve("1.jsonl"), replay("final-1", 2));
    Files.writeString(
        logs.resolve("2.jsonl"),
        replay("final-2", 3).replace("\"a1\"", "\"alt\"").replace("\"red\"", "\"RED\""));
  }

  private static String replay(String id, int day) {
    return Replays.text(
        Replays.header("'match_id':'" + id + "','started_at':'2030-03-0" + day + "T18:00:00Z'"),
        Replays.spawnAll(0),
        day + "00 kill a1 b1",
        "9000 match_end");
  }

  private Path correct(String yaml) throws IOException {
    return Files.writeString(logs.resolve("corrections.yaml"), yaml);
  }

  private List<String> sql(String query) {
    return Cli.ok("query", query, "--db", db, "--format", "csv").out().lines().skip(1).toList();
  }

  private static List<String> cells(JsonNode rows, String... keys) {
    List<String> lines = new ArrayList<>();
    rows.forEach(
        row ->
            lines.add(
                Stream.of(keys)
                    .map(key -> row.path(key).asText())
                    .collect(Collectors.joining(" "))));
    return lines;
  }

  @Test
  void aReportShowsTheLoggedValueBesideTheCorrectedOne() throws IOException {
    correct(ALL_KINDS);
    Cli run = Cli.ok("analyze", logs, "--json", "--summary");
    assertThat(cells(run.json().get("matches"), "id", "winner"))
        .containsExactly("final-1 red", "final-2 blue");
    JsonNode match = run.json().at("/matches/1");
    assertThat(match.at("/details/logged_winner").asText()).isEqualTo("RED");
    assertThat(match.at("/details/note").asText()).isEqualTo("forfeit by Quill");
    assertThat(cells(match.get("players"), "id", "name", "logged_name", "team", "logged_team"))
        .contains("alt Anvil alt RED null", "a3 a3 null blue RED");
    assertThat(match.get("moments").findValuesAsText("text"))
        .anyMatch(text -> text.contains("Anvil"))
        .noneMatch(text -> text.contains("alt"));
    assertThat(
            cells(
                run.json().at("/summary/replay/players"),
                "id",
                "name",
                "logged_name",
                "matches",
                "kills"))
        .contains("a1 Anvil a1, alt 2 2");
    assertThat(run.err())
        .contains("corrections.yaml:8: note: match \"warm-up\" is left out")
        .doesNotContain("warning", "passed over");
  }

  @Test
  void theLibraryKeepsThemThroughANewImportUntilTheyAreTakenBack() throws IOException {
    Path file = Files.writeString(folder.resolve("mine.yaml"), ALL_KINDS);
    Cli.ok("import", logs, "--db", db);
    String logged = Cli.ok("standings", "--db", db, "--json").out();
    Cli corrected = Cli.ok("standings", logs, "--corrections", file, "--json");
    assertThat(cells(corrected.json().get("teams"), "id", "name", "matches_won", "matches_lost"))
        .containsExactlyInAnyOrder("red Red Bolts 1 1", "blue blue 1 1");
    assertThat(cells(corrected.json().get("series"), "id", "origin"))
        .containsExactly("final correction");
    assertThat(Cli.ok("standings", "--db", db, "--corrections", file, "--json").out())
        .isEqualTo(corrected.out());

    Cli.ok("import", "--corrections", file, "--db", db);
    Cli.ok("import", logs, "--db", db, "--assist-ms", 1);
    assertThat(Cli.ok("standings", "--db", db, "--json").out()).isEqualTo(corrected.out());
    assertThat(sql("SELECT id, winner, logged_winner, series FROM corrected_matches ORDER BY id"))
        .containsExactly("final-1,red,red,final", "final-2,blue,RED,final");
    assertThat(sql("SELECT name, matches, wins, kills FROM careers WHERE player IN ('a1', 'alt')"))
        .containsExactly("Anvil,2,1,2");
    assertThat(sql("SELECT team, wins, losses FROM head_to_head ORDER BY 1"))
        .containsExactly("Red Bolts,1,1", "blue,1,1");
    assertThat(sql("SELECT winner FROM matches ORDER BY id")).containsExactly("red", "RED", "red");

    Cli.ok("remove", "--corrections", file, "--db", db);
    assertThat(Cli.ok("standings", "--db", db, "--json").out()).isEqualTo(logged);
    assertThat(sql("FROM corrected_values")).isEmpty();
  }

  @Test
  void aFileThatIsImportedAgainTakesItsOwnPlace() throws IOException {
    correct(ALL_KINDS);
    Cli.ok("import", logs, "--db", db);
    Cli.ok("site", "--db", db, "-o", folder.resolve("stored"));
    Cli.ok("site", logs, "-o", folder.resolve("read"));
    assertThat(folder.resolve("stored/final-2/match.json"))
        .content()
        .contains("logged_winner")
        .isEqualTo(Files.readString(folder.resolve("read/final-2/match.json")));

    correct("matches: {final-1: {winner: draw}}");
    assertThat(Cli.ok("import", logs, "--db", db).out()).contains("3 unchanged");
    assertThat(
            cells(
                Cli.ok("standings", "--db", db, "--json").json().get("teams"),
                "name",
                "matches_won",
                "matches_drawn"))
        .containsExactly("red 1 1", "RED 1 0", "blue 0 1");
  }

  @Test
  void aTeamKnownByItsRosterIsNamedByTheIdThatStandingsGive() throws IOException {
    Path log = Corpus.project("examples/server/tf2.log");
    String id = Cli.ok("standings", log, "--json").json().at("/teams/0/id").asText();
    Path file = correct("teams: {'" + id + "': {name: Bolts}}");
    assertThat(
            cells(
                Cli.ok("standings", log, "--corrections", file, "--json").json().get("teams"),
                "id",
                "name"))
        .contains(id + " Bolts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      players: {nobody: {name: X}}         | no player has the id "nobody"
      players: {a1: {also: [b9]}}          | no player has the id "b9"
      teams: {green: {name: X}}            | no team has the id "green"
      matches: {final-9: {exclude: true}}  | no match has the id "final-9"
      matches: {final-1: {winner: green}}  | the match "final-1" has no team "green"; it has "red", "blue"
      matches: {final-1: {sides: {q: red}}}| no player has the id "final-1/q"
      """)
  void oneThatNamesNothingKnownIsReported(String yaml, String message) throws IOException {
    correct(yaml);
    assertThat(Cli.ok("standings", logs).err()).contains("corrections.yaml:1: warning: " + message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      player: {a1: {name: X}}                    | did you mean players?
      matches: {final-1: {exclude: maybe}}       | exclude cannot be "maybe"
      players: {a1: Anvil}                       | a1 needs keys with values
      players: {a1: {also: b1}, b1: {name: X}}   | keep one entry for each player
      players: {a1: {name: X}                    | this is not YAML
      """)
  void aMistakeStopsTheRunAtItsLine(String yaml, String message) throws IOException {
    correct(yaml);
    Cli run = Cli.run("standings", logs);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("corrections.yaml:1: error: ", message);
  }

  @Test
  void matchesThatShareAnIdAreToldApartByTheirStart() throws IOException {
    Files.writeString(logs.resolve("3.jsonl"), replay("warm-up", 4));
    correct("matches: {warm-up: {exclude: true}}");
    assertThat(Cli.ok("matches", logs).err()).contains("2 matches have the id \"warm-up\"");
    correct("matches: {warm-up@2030-03-04: {exclude: yes}}");
    assertThat(Cli.ok("matches", logs, "--json").json().findValuesAsText("started_at"))
        .hasSize(3)
        .noneMatch(start -> start.contains("03-04"));
  }

  @Test
  void oneLogTakesTheFileBesideItWithoutWarningsAboutTheOthers() throws IOException {
    correct(ALL_KINDS);
    assertThat(Cli.ok("events", logs.resolve("1.jsonl"), "--type", "kill").out()).contains("Anvil");
    Cli.ok("validate", logs.resolve("1.jsonl"), "--strict");
  }

  @Test
  void aCsvKeepsOneHeaderThoughOnlySomeMatchesAreCorrected() throws IOException {
    correct("players: {alt: {name: Anvil}}");
    assertThat(Cli.ok("analyze", logs, "--format", "csv").out().lines())
        .hasSize(1 + 3 * 6)
        .anyMatch(line -> line.startsWith("final-2,alt,Anvil,alt,RED,"));
  }

  @Test
  void anonymizingHidesWhatCorrectionsName() throws IOException {
    correct(ALL_KINDS);
    Cli run = Cli.ok("analyze", logs, "--json", "--summary", "--anonymize");
    assertThat(run.out() + run.err())
        .doesNotContain("Anvil", "Quill", "example.org")
        .doesNotContainPattern("\\b(alt|a1)\\b");
    assertThat(cells(run.json().at("/summary/replay/players"), "matches", "kills")).contains("2 2");
  }
}
