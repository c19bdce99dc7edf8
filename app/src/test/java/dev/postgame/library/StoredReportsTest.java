package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What schema 2 keeps, so that the logs are no longer needed. */
class StoredReportsTest extends WithLibrary {
  private static final Path EXAMPLES = Corpus.examples();

  private static Map<String, String> filesUnder(Path root) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(root)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        files.put(
            root.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }

  @Test
  void everyFileFromTheLibraryEqualsThatFromTheLogs() throws IOException {
    Cli.ok("import", EXAMPLES, "--db", db);
    Cli.ok("site", "--db", db, "-o", folder.resolve("stored"), "--size", 64);
    Cli.ok("analyze", EXAMPLES, "-o", folder.resolve("read"), "--size", 64);
    Map<String, String> stored = filesUnder(folder.resolve("stored"));
    Map<String, String> read = filesUnder(folder.resolve("read"));
    assertThat(stored.keySet()).hasSizeGreaterThan(50).isEqualTo(read.keySet());
    assertThat(read.keySet())
        .filteredOn(name -> !stored.get(name).equals(read.get(name)))
        .isEmpty();
  }

  @Test
  void theOrderOfImportDecidesNoDefinitionAndNoExport() throws IOException {
    List<String> games =
        new ArrayList<>(List.of("replay", "eve", "homeworld", "server", "robocup"));
    List<Map<String, List<String>>> exports = new ArrayList<>();
    for (String name : List.of("forwards", "backwards")) {
      Path library = folder.resolve(name + ".duckdb");
      games.forEach(game -> Cli.ok("import", EXAMPLES.resolve(game), "--db", library));
      Cli.ok("export", "--db", library, "-o", folder.resolve(name), "--format", "csv");
      Map<String, List<String>> lines = new TreeMap<>();
      filesUnder(folder.resolve(name))
          .forEach((file, text) -> lines.put(file, text.lines().sorted().toList()));
      exports.add(lines);
      Collections.reverse(games);
    }
    assertThat(exports.get(0).keySet())
        .contains("definitions.csv", "players.csv")
        .allMatch(file -> exports.get(0).get(file).equals(exports.get(1).get(file)));
  }

  @Test
  void theViewCareersAddsUpAsTheSummaryDoes() {
    Cli.ok("import", EXAMPLES, "--db", db);
    JsonNode summary = Cli.ok("analyze", EXAMPLES, "--summary", "--json").json().get("summary");
    int compared = 0;
    for (JsonNode career : Cli.ok("query", "FROM careers", "--db", db, "--json").json()) {
      JsonNode own =
          summary
              .get(career.get("game").asText())
              .get("players")
              .valueStream()
              .filter(row -> row.get("id").equals(career.get("player")))
              .findFirst()
              .orElseThrow();
      for (Map.Entry<String, JsonNode> total : own.properties()) {
        JsonNode sql = career.get(total.getKey());
        if (total.getValue().isNumber()) {
          assertThat(sql.asDouble(Double.NaN))
              .as(total.getKey())
              .isCloseTo(total.getValue().asDouble(), within(1e-6));
          compared++;
        } else if (total.getValue().isNull()) {
          assertThat(sql.toString())
              .as(total.getKey())
              .isEqualTo(total.getKey().equals("wins") ? "0" : "null");
        }
      }
    }
    assertThat(compared).isGreaterThan(500);
  }

  @Test
  void otherSettingsBringAMatchUpToDateAndItKeepsItsId() {
    String state =
        "SELECT match_uid, (SELECT count(*) FROM moments), (SELECT count(*) FROM reports) FROM matches";
    Cli.ok("import", Cli.example(), "--db", db);
    String uid = rows("SELECT match_key FROM matches").get(0);
    assertThat(Cli.ok("import", Cli.example(), "--db", db, "--streak-count", 2).out())
        .startsWith("0 added, 1 replaced, 0 unchanged");
    assertThat(rows(state)).containsExactly(uid + ",24,1");
    assertThat(Cli.ok("import", Cli.example(), "--db", db).out()).startsWith("0 added, 1 replaced");
    assertThat(Cli.ok("import", Cli.example(), "--db", db, "--streak-count", 5).out())
        .startsWith("0 added, 0 replaced, 1 unchanged");
    Cli.ok("import", Cli.example(), "--db", db, "--assist-ms", 100);
    assertThat(rows(state)).containsExactly(uid + ",14,1");
    assertThat(rows("SELECT match_key FROM matches")).doesNotContain(uid);
  }

  @Test
  void whereAFightIsCutUpTheLargestOverlapInheritsItsId() throws IOException {
    Files.copy(EXAMPLES.resolve("eve/Example Alpha.txt"), logs.resolve("alpha.txt"));
    Cli.ok("import", logs, "--db", db, "--quiet-gap", "1h");
    List<String> uid = rows("SELECT match_uid FROM matches");
    importLogs();
    assertThat(rows("SELECT match_uid FROM matches ORDER BY duration_ms DESC"))
        .hasSizeGreaterThan(1)
        .doesNotHaveDuplicates()
        .startsWith(uid.get(0));
  }

  @Test
  void bothWritersOfCsvGuardTheSameFormulas() throws Exception {
    write("a.jsonl", 1, 20);
    importLogs();
    change(
        "DELETE FROM moments; INSERT INTO moments (text) SELECT unnest(['=1', '+1', '-1', '@1', chr(9) || '1', chr(13) || '1', 'a=1', ''])");
    Cli.ok("export", "--db", db, "-o", logs, "--format", "csv");
    for (String csv :
        List.of(
            Files.readString(logs.resolve("moments.csv")),
            Cli.ok("query", "FROM moments", "--db", db, "--format", "csv").out())) {
      assertThat(csv.chars().filter(character -> character == '\'')).hasSize(6);
    }
  }
}
