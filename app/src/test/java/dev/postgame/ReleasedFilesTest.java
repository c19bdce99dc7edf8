package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds mappings and corrections that were written for 1.1.0 to what they meant then. */
class ReleasedFilesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @ParameterizedTest
  @ValueSource(strings = {"nested", "flat", "dated"})
  void aMappingGivesTheSameReplays(String name) throws IOException {
    Cli run = Cli.ok("convert", Released.file("1.1.0/" + name));
    assertThat(run.err()).doesNotContain("warning:");
    assertHas(name, lines(run.out()), lines(expected(name + ".jsonl")));
  }

  @Test
  void correctionsChangeTheSameValues() throws IOException {
    Cli run = Cli.ok("analyze", Released.file("1.1.0/season"), "--json");
    assertThat(run.err()).doesNotContain("warning:");
    assertHas("season", run.json().get("matches"), lines(expected("season.jsonl")));
  }

  private static String expected(String name) throws IOException {
    return Files.readString(Released.file("1.1.0/expected/" + name));
  }

  private static JsonNode lines(String text) throws IOException {
    return JSON.createArrayNode()
        .addAll(JSON.readerFor(JsonNode.class).<JsonNode>readValues(text).readAll());
  }

  /** An object may have gained keys, and a number may be spelt in another way. */
  private static void assertHas(String path, JsonNode actual, JsonNode expected) {
    assertThat(actual.getNodeType()).as(path).isEqualTo(expected.getNodeType());
    if (expected.isObject()) {
      expected
          .properties()
          .forEach(
              field ->
                  assertHas(
                      path + "/" + field.getKey(), actual.path(field.getKey()), field.getValue()));
    } else if (expected.isArray()) {
      assertThat(actual).as(path).hasSameSizeAs(expected);
      for (int i = 0; i < expected.size(); i++) {
        assertHas(path + "/" + i, actual.get(i), expected.get(i));
      }
    } else if (expected.isNumber()) {
      assertThat(actual.doubleValue()).as(path).isEqualTo(expected.doubleValue());
    } else {
      assertThat(actual.asText()).as(path).isEqualTo(expected.asText());
    }
  }
}
