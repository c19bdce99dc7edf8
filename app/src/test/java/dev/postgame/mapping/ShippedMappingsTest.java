package dev.postgame.mapping;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the mappings that ship to their publishers' own figures. */
class ShippedMappingsTest {
  /** These say where a figure comes from, or are checked apart. */
  private static final Set<String> NO_FIGURES =
      Set.of(
          "group",
          "file",
          "tag",
          "participant",
          "counted_position_samples",
          "counted_position_samples_alive");

  private static JsonNode expected(String folder) throws IOException {
    return Corpus.json(Corpus.path("telemetry/" + folder + "/expected.json"));
  }

  /** Returns the matches, after checking each one's figures. */
  private static List<JsonNode> checked(String mapping, String path, int count, int warnings)
      throws IOException {
    Path logs = Corpus.path("telemetry/" + path);
    Cli run = Cli.ok("analyze", logs, "--mapping", mapping, "--json");
    assertThat(run.err().lines().filter(line -> line.contains(": warning: "))).hasSize(warnings);
    List<JsonNode> matches = run.json().get("matches").valueStream().toList();
    assertThat(matches).hasSize(count);
    JsonNode expected = expected(path.split("/")[0]).get("matches");
    for (JsonNode match : matches) {
      assertThat(match.at("/events/skipped").asInt()).isZero();
      expected.get(match.get("id").asText()).forEachEntry((key, value) -> check(match, key, value));
    }
    return matches;
  }

  private static void check(JsonNode match, String key, JsonNode expected) {
    String id = match.get("id").asText();
    switch (key) {
      case "players", "teams" -> {
        assertThat(match.get(key)).as(id).hasSize(expected.size());
        expected.forEachEntry(
            (who, figures) ->
                figures.forEachEntry(
                    (figure, value) ->
                        same(
                            WithMappedLogs.row(match, key, who).get(figure),
                            value,
                            id + " " + who,
                            figure)));
      }
      case "series", "mode", "build" -> same(match.at("/details/tags/" + key), expected, id, key);
      case "events" -> same(match.at("/events/read"), expected, id, key);
      default -> same(match.get(key), expected, id, key);
    }
  }

  private static void same(JsonNode actual, JsonNode expected, String owner, String key) {
    if (!NO_FIGURES.contains(key)) {
      assertThat(actual).as("%s %s", owner, key).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "lol-timeline,lol-timeline,4,0",
    "overwatch-workshop,overwatch-csv,5,0",
    "vainglory,vainglory/telemetry.json,1,0",
    "cod-cwl-rows,cod-cwl/reshaped/neworleans-finals.csv,9,1",
    "cod-cwl-rows,cod-cwl/reshaped/neworleans-events.parquet,280,3"
  })
  void everyFigureIsMet(String mapping, String path, int matches, int warnings) throws IOException {
    checked(mapping, path, matches, warnings);
  }

  @Test
  void twoTournamentsAddUpAsPublished() throws IOException {
    JsonNode expected = expected("cod-cwl");
    Map<String, List<JsonNode>> byGroup =
        checked("cod-cwl", "cod-cwl", 549, 5).stream()
            .collect(
                groupingBy(
                    match ->
                        expected
                            .get("matches")
                            .get(match.get("id").asText())
                            .get("group")
                            .asText()));
    expected
        .get("groups")
        .forEachEntry(
            (name, group) -> {
              Map<String, Integer> kills =
                  new HashMap<>(
                      byGroup.get(name).stream()
                          .flatMap(match -> match.at("/tables/weapons").valueStream())
                          .collect(
                              groupingBy(
                                  row -> row.get("weapon").asText(),
                                  summingInt(row -> row.get("kills").asInt()))));
              assertThat(kills.values().stream().mapToInt(each -> each).sum())
                  .isEqualTo(group.get("kills").asInt());
              group
                  .get("counted_kills_by_weapon")
                  .forEachEntry(
                      (weapon, count) -> assertThat(kills).containsEntry(weapon, count.asInt()));
            });
  }

  @Test
  void demosGiveEverySampleOfTheLivingWithinTheRadarsBounds() throws IOException {
    JsonNode expected = expected("cs2-movement");
    JsonNode nuke = checked("cs2-demo-kit", "cs2-movement", 4, 0).get(2);
    String zip = expected.get("matches").get(nuke.get("id").asText()).get("file").asText();
    Cli replay =
        Cli.ok(
            "convert", Corpus.path("telemetry/cs2-movement/" + zip), "--mapping", "cs2-demo-kit");
    assertThat(replay.out().lines().filter(line -> line.contains("\"type\":\"move\"")).count())
        .isEqualTo(
            expected
                .get("matches")
                .get(nuke.get("id").asText())
                .get("counted_position_samples_alive")
                .asLong());
    for (String key : List.of("min_x", "min_y", "width", "height", "y_axis")) {
      assertThat(replay.json().get("map").get(key)).isEqualTo(expected.at("/maps/de_nuke/" + key));
    }
  }
}
