package dev.postgame.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MatchRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  @Test
  void postedLogsAreListedAndShown() throws IOException {
    for (String log : List.of("replay/harbor.jsonl", "server/cs2.log")) {
      assertThat(
              APP.post(
                      "/api/import?name=" + log.split("/")[1],
                      Files.readAllBytes(Corpus.project("examples/" + log)))
                  .ok()
                  .get("added")
                  .asInt())
          .isEqualTo(1);
    }
    APP.app().site().await();
    assertThat(APP.app().site().failure()).isNull();
    JsonNode matches = APP.get("/api/matches").ok().get("matches");
    assertThat(matches).hasSize(2);
    for (JsonNode match : matches) {
      assertThat(APP.get("/api/matches/" + match.get("key").asText()).ok().get("id"))
          .isEqualTo(match.get("id"));
      assertThat(APP.get(match.get("page").asText()).pageData().get("id"))
          .isEqualTo(match.get("id"));
    }
    assertThat(APP.get("/site/index.html").pageData().get("lineUps")).hasSize(2);
    assertThat(APP.app().library().rows("SELECT DISTINCT match_key FROM events")).hasSize(2);
  }
}
