package dev.postgame.serve.tool;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.serve.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CorrectionRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  private static Path logs;
  private static String first;

  @BeforeAll
  static void addLogs() throws IOException, InterruptedException {
    logs = APP.scratch();
    SmallMatches.write(logs, "final", 1, "Anvil", "Basalt");
    SmallMatches.write(logs, "final", 2, "Alt", "Basalt");
    APP.open(logs);
    first = APP.column("SELECT match_key FROM matches ORDER BY started_at").get(0);
  }

  @AfterEach
  void forgetAll() throws IOException {
    APP.app()
        .library()
        .writing(
            db ->
                db.createStatement()
                    .execute("DELETE FROM corrections; DELETE FROM corrected_values"));
  }

  private static JsonNode made() {
    return APP.get("/app/corrections").ok().get("corrections");
  }

  private static Map<String, String> body(String subject, String id, String key, String value) {
    return Map.of("subject", subject, "id", id, "key", key, "value", value, "player", "anvil");
  }

  private static void correct(String subject, String id, String key, String value) {
    APP.result("/app/corrections", body(subject, id, key, value));
  }

  private static String refusal(String subject, String id, String key, String value) {
    return APP.failure("/app/corrections", body(subject, id, key, value));
  }

  @Test
  void aMatchIsCorrectedAloneEvenIfAnotherHasItsId() throws IOException {
    correct("match", first, "winner", "draw");
    correct("match", first, "winner", "blue");
    correct("match", first, "side", "blue");
    correct("match", first, "series", " cup ");
    correct("match", first, "note", "it's: {a forfeit}");
    correct("match", first, "video", "https://example.org/final");

    assertThat(
            APP.column(
                "SELECT concat_ws('|', winner, series, note, video) FROM corrected_matches ORDER BY started_at"))
        .containsExactly("blue|cup|it's: {a forfeit}|https://example.org/final", "red");
    assertThat(APP.column("SELECT team FROM corrected_players WHERE id = 'anvil'"))
        .containsExactly("blue");
    assertThat(made())
        .map(each -> each.get("who").asText() + " " + each.get("shown").asText())
        .hasSize(5)
        .startsWith("final Blues", "Anvil Blues");
  }

  @Test
  void namesAndMergersOutliveARestartAndAnImport() throws IOException, InterruptedException {
    correct("player", "anvil", "name", "Ann");
    correct("player", "anvil", "also", "alt");
    correct("team", "red", "also", "blue");

    APP.restart();
    APP.open(logs);

    assertThat(APP.column("SELECT name || matches FROM careers ORDER BY 1"))
        .containsExactly("Ann2", "Basalt2");
    assertThat(APP.column("SELECT DISTINCT career FROM corrected_teams")).containsExactly("red");
    assertThat(refusal("player", "basalt", "also", "anvil"))
        .startsWith("\"alt\" already counts as \"anvil\"");
  }

  @Test
  void anExcludedMatchIsListedOnlyAmongTheCorrections() {
    correct("match", first, "exclude", "");

    JsonNode screen = APP.get("/corrections?match=" + first).pageData();
    assertThat(screen.get("matches")).hasSize(1);
    assertThat(screen.get("match").isNull()).isTrue();
    assertThat(screen.at("/corrections/0/match").asText()).isEqualTo(first);
  }

  @Test
  void oneFromAFileIsListedWithItsLineAndCanBeTakenBack() throws IOException, InterruptedException {
    Path file =
        Files.writeString(
            APP.scratch().resolve("corrections.yaml"), "teams:\n  red: {name: Bolts}");
    APP.open(file);

    String listed = made().get(0).toString();
    assertThat(listed).contains("\"file\":\"corrections.yaml\",\"line\":2");
    APP.result("/app/corrections/take-back", listed.getBytes(UTF_8));
    assertThat(APP.column("FROM corrected_values")).isEmpty();
  }

  @Test
  void whatCannotHoldIsRefusedAndNotKept() {
    assertThat(refusal("player", "nobody", "name", "X"))
        .isEqualTo("no player has the id \"nobody\"");
    assertThat(refusal("player", "anvil", "name", " ")).isEqualTo("the value must not be empty");
    assertThat(refusal("player", "anvil", "also", "anvil")).contains("with itself");
    assertThat(refusal("team", "red", "winner", "red")).contains("a team has no winner");
    assertThat(refusal("match", first, "winner", "green")).contains("has no team \"green\"");
    assertThat(refusal("match", first, "video", "example.org")).contains("must begin with https");
    assertThat(refusal("match", "gone", "note", "x")).contains("no match with the key");
    assertThat(made()).isEmpty();
  }
}
