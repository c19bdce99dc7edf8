package dev.postgame.serve.mapping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Corpus;
import dev.postgame.serve.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MappingRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static final String MAPPING =
      """
      game: %s
      match: game
      time: second
      time_unit: s
      type: what
      player: who
      events:
        %s: {as: kill, target: whom}
      other_events: keep
      """;

  private static String rows(String match, String type) {
    return "game,second,what,who,whom\n%1$s,1,%2$s,Anvil,Basalt\n%1$s,9,Wave,Anvil,\n"
        .formatted(match, type);
  }

  private static String upload(String name, String content) throws IOException {
    Path file = APP.app().folder().uploads().resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
    return name;
  }

  private static TestApp.Answer post(String name, String content) {
    return APP.post("/api/import?name=" + name, content.getBytes(UTF_8));
  }

  private static List<String> gameOf(String match) throws IOException {
    return APP.column("SELECT game FROM matches WHERE id = '" + match + "'");
  }

  @Test
  void eachLaterLogIsReadThroughTheMappingThatUnderstandsIt()
      throws IOException, InterruptedException {
    upload("1/sibling.csv", rows("a2", "Frag"));
    JsonNode saved =
        APP.result(
            "/app/mapping/save",
            Map.of(
                "upload",
                upload("1/a.csv", rows("a1", "Frag")),
                "yaml",
                MAPPING.formatted("arena", "Frag")));
    assertThat(saved.at("/counts/added").asInt()).isEqualTo(2);
    assertThat(APP.app().folder().mappings().resolve("arena.yaml"))
        .hasContent(MAPPING.formatted("arena", "Frag"));
    APP.result("/app/mapping/save", Map.of("yaml", MAPPING.formatted("duel", "Slay")));
    APP.restart();

    post("any-name.csv", rows("a3", "Frag")).ok();
    post(
            "lines.jsonl",
            "{\"game\":\"d1\",\"second\":1,\"what\":\"Slay\",\"who\":\"A\",\"whom\":\"B\"}\n")
        .ok();
    assertThat(gameOf("a3")).containsExactly("arena");
    assertThat(gameOf("d1")).containsExactly("duel");
    assertThat(post("other.csv", "name,price\nrope,3\n").json().get("failed").asInt()).isOne();

    // Another match with the same id stays another, also when all is read at once.
    post("again.csv", rows("a3", "Frag").replace("Anvil", "Comet")).ok();
    APP.result("/app/all-uploads/read", Map.of());
    assertThat(APP.column("SELECT events_read FROM matches WHERE id = 'a3'"))
        .containsExactly("2", "2");

    // Of logs that come together, each gets the one that understands it, however short it is.
    Path both = APP.scratch();
    Files.writeString(both.resolve("long.csv"), rows("a5", "Frag") + "a5,10,Frag,Basalt,Anvil\n");
    Files.writeString(both.resolve("short.csv"), rows("d2", "Slay"));
    APP.open(both);
    assertThat(gameOf("a5")).containsExactly("arena");
    assertThat(gameOf("d2")).containsExactly("duel");

    // Logs that a game knows stay its own.
    Path mixed = APP.scratch();
    PathUtils.copyDirectory(Corpus.project("examples/homeworld/patch-1"), mixed);
    Files.writeString(mixed.resolve("a.csv"), rows("a4", "Frag"));
    APP.open(mixed);
    assertThat(gameOf("a4")).containsExactly("arena");
    assertThat(APP.column("SELECT id FROM matches WHERE game = 'homeworld'")).hasSize(4);

    assertThat(APP.failure("/app/mapping/save", Map.of("yaml", MAPPING.formatted("arena", "X"))))
        .contains("another mapping is for the game arena");
    APP.post("/app/mapping/forget", Map.of("saved", "duel.yaml")).ok();
    assertThat(APP.app().folder().mappings().toFile().list()).containsExactly("arena.yaml");
  }

  @Test
  void aMistakeHasItsLineAndIsNotSaved() throws IOException {
    Map<String, String> form =
        Map.of(
            "upload", upload("2/b.csv", rows("b1", "Frag")),
            "yaml", MAPPING.formatted("broken", "Frag").replace("player: who", "player: hwo"));

    JsonNode problem = APP.result("/app/mapping/preview", form).at("/problems/listed/0");

    assertThat(problem.get("line").asInt()).isEqualTo(6);
    assertThat(problem.get("message").asText()).contains("hwo");
    assertThat(APP.failure("/app/mapping/save", form)).contains("was not saved");
    assertThat(APP.failure("/app/mapping/save", Map.of("yaml", MAPPING.formatted("eve", "Frag"))))
        .contains("already has a game");
    assertThat(APP.app().folder().mappings().resolve("broken.yaml")).doesNotExist();
  }

  @Test
  void aLargeLogIsPreviewedByItsStart() throws IOException {
    String padding = "c1,5,Wave,Anvil," + "x".repeat(1000) + "\n";
    String upload =
        upload("3/c.csv", rows("c1", "Frag") + padding.repeat(3000) + "c2,1,Frag,A,B\n");

    JsonNode preview =
        APP.result(
            "/app/mapping/preview",
            Map.of("upload", upload, "yaml", MAPPING.formatted("big", "Frag")));

    assertThat(preview.get("megabytes_tried").asInt()).isEqualTo(2);
    assertThat(preview.get("matches").asInt()).isOne();
    assertThat(preview.at("/first/types/kill").asInt()).isOne();
  }

  @Test
  void jsonLinesThatAreNoReplayLeadToADraft() {
    String id = APP.post("/app/uploads", Map.of()).ok().get("id").asText();
    String line = "{\"seconds\":1,\"event\":\"kill\",\"player\":\"A\"}\n";
    APP.send("PUT", "/app/uploads/" + id + "?name=own.jsonl", line.getBytes(UTF_8)).ok();

    JsonNode file = APP.result("/app/uploads/" + id + "/read", Map.of()).at("/files/0");

    assertThat(file.get("kind").asText()).isEqualTo("unknown");
    assertThat(
            APP.result("/app/mapping/draft", Map.of("upload", file.get("upload").asText()))
                .get("yaml")
                .asText())
        .contains("game: own", "time: seconds");
  }

  @Test
  void onlyAnUploadWithRowsIsDrafted() throws IOException {
    assertThat(APP.get("/mapping?upload=../test.duckdb").status()).isEqualTo(400);
    assertThat(APP.get("/mapping?upload=gone.csv").status()).isEqualTo(404);
    assertThat(APP.get("/mapping?saved=../test.duckdb").status()).isEqualTo(404);
    assertThat(APP.failure("/app/mapping/draft", Map.of("upload", upload("4/empty.json", "[]"))))
        .startsWith("no rows of JSON, CSV or Parquet could be read from empty.json");
  }
}
