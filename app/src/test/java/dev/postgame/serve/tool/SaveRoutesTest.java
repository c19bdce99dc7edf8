package dev.postgame.serve.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.serve.TestApp;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SaveRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static final String[] NAMES = {"Anvil", "Basalt", "Oldname", "Newname", "Dynamite"};

  private static Path logs;
  private static String renamed;

  @BeforeAll
  static void addLogs() throws IOException, InterruptedException {
    logs = Files.createDirectory(APP.scratch().resolve("Anvil's logs"));
    SmallMatches.write(logs, "opener", 1, "Anvil", "Basalt");
    Path second = SmallMatches.write(logs, "final", 2, "Oldname", "Basalt");
    String renaming =
        """
        {"t":8000,"type":"objective","player":"p3","name":"the flag of Oldname"}
        {"t":9000,"type":"join","player":"p3","name":"Newname"}
        {"t":60000""";
    Files.writeString(
        second,
        Files.readString(second)
            .replace("\"oldname\"", "\"p3\"")
            .replace("{\"t\":60000", renaming));
    Files.writeString(logs.resolve("corrections.yaml"), "players: {basalt: {name: Dynamite}}");
    APP.open(logs);
    renamed = APP.column("SELECT match_key FROM matches WHERE id = 'final'").get(0);
  }

  private static String saved(Map<String, ?> form) {
    return APP.get(APP.result("/app/save", form).get("address").asText()).text();
  }

  /** Returns each file's text, without the scripts that every page has. */
  private static Map<String, String> site(boolean anonymize) throws IOException {
    JsonNode file = APP.result("/app/save", Map.of("kind", "site", "anonymize", anonymize));
    Map<String, String> texts = new TreeMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(
            URI.create(APP.address(file.get("address").asText())).toURL().openStream())) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        texts.put(entry.getName(), new String(zip.readAllBytes(), UTF_8).split("\"importmap\"")[0]);
      }
    }
    return texts;
  }

  private static Stream<String> namesIn(String text) {
    return Stream.concat(Stream.of(NAMES), Stream.of("Player 1"))
        .filter(name -> text.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)));
  }

  @Test
  void aSiteHasTheFilesThatTheCommandWritesButNoRecords() throws IOException {
    Path out = APP.scratch();
    Cli.ok("site", logs, "-o", out);

    Map<String, String> site = site(false);

    try (Stream<Path> files = Files.walk(out)) {
      assertThat(site.keySet())
          .containsExactlyInAnyOrderElementsOf(
              files
                  .filter(Files::isRegularFile)
                  .map(file -> out.relativize(file).toString().replace('\\', '/'))
                  .filter(name -> !name.startsWith("season/.postgame/"))
                  .toList());
    }
    assertThat(namesIn(site.toString())).containsExactly(NAMES);
  }

  @Test
  void nothingAnonymizedHasAnyNameThatAPlayerEverHad() throws IOException {
    String report = saved(Map.of("kind", "report", "match", renamed, "anonymize", true));
    String table = saved(Map.of("kind", "totals", "table", "players", "anonymize", true));

    assertThat(List.of(site(true).toString(), report.split("\"importmap\"")[0], table))
        .allSatisfy(text -> assertThat(namesIn(text)).containsExactly("Player 1"));
  }

  @Test
  void tablesAreThoseThatTheCommandsPrint() {
    assertThat(saved(Map.of("kind", "table", "table", "teams", "match", renamed)))
        .isEqualTo(
            "\uFEFF"
                + Cli.ok("analyze", logs, "--format", "csv", "--table", "teams", "--match", "final")
                    .out());
    assertThat(saved(Map.of("kind", "standings", "game", "replay")))
        .isEqualTo("\uFEFF" + Cli.ok("standings", logs, "--format", "csv").out());
    assertThat(saved(Map.of("kind", "totals", "table", "players", "game", "replay")))
        .isEqualTo("\uFEFF" + Cli.ok("analyze", logs, "--format", "csv", "--summary").out());
  }

  @Test
  void aComparisonIsThePageThatTheCommandWrites() throws IOException {
    Path out = APP.scratch();
    Cli.ok("compare", logs, "--by", "date", "--a", "2030-05-01", "--b", "2030-05-02", "-o", out);

    JsonNode file =
        APP.result(
            "/app/compare",
            Map.of(
                "game",
                "replay",
                "by",
                "date",
                "a",
                "2030-05-01",
                "b",
                "2030-05-02",
                "save",
                true));

    assertThat(APP.get(file.get("address").asText()).text().lines())
        .containsExactlyElementsOf(Files.readAllLines(out.resolve("compare.html")));
  }

  @Test
  void whatIsNotThereIsRefused() {
    assertThat(APP.failure("/app/save", Map.of("kind", "report", "match", "gone")))
        .contains("no match");
    assertThat(APP.failure("/app/save", Map.of("kind", "standings", "game", "eve")))
        .contains("no match");
    assertThat(APP.failure("/app/save", Map.of("kind", "table", "table", "ships")))
        .contains("no rows");
    assertThat(APP.get("/app/downloads/gone").status()).isEqualTo(404);
  }
}
