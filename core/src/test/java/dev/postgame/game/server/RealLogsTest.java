package dev.postgame.game.server;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.Timeline;
import dev.postgame.model.Event;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real matches against numbers from elsewhere: the game's own, and logstf-parser's. */
class RealLogsTest {
  @ParameterizedTest
  @CsvSource({
    "inferno, true",
    "inferno, false",
    "mirage-restored-round, true",
    "mirage-restored-round, false"
  })
  void cs2GivesTheGamesOwnNumbers(String name, boolean withScoreboardRows) throws IOException {
    JsonNode expected = Corpus.json(Corpus.path("cs2/" + name + ".expected.json"));
    Report report =
        Script.only(
            Files.readAllLines(Corpus.path("cs2/" + name + ".log")).stream()
                .limit(expected.get("through_line").asLong())
                .filter(line -> withScoreboardRows || !line.contains("\"player_"))
                .collect(Collectors.joining("\n")));
    assertNumbers(report, expected);
    assertThat(Script.warnings(report)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"sixes, 0", "highlander, 0", "clock-jumps-back, 1"})
  void tf2GivesTheOtherParsersNumbers(String name, int warnings) throws IOException {
    Report report = Script.only(Files.readString(Corpus.path("tf2/" + name + ".log")));
    assertNumbers(report, Corpus.json(Corpus.path("tf2/" + name + ".expected.json")));
    assertThat(Script.warnings(report)).hasSize(warnings);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"cs2/inferno", "cs2/mirage-restored-round", "tf2/sixes", "tf2/highlander"})
  void eventsAndSidesAddUpToThePlayersTable(String name) throws IOException {
    Timeline timeline = Postgame.create().timelines(Corpus.path(name + ".log")).get(0);
    Table players = timeline.report().players();
    Function<String, String> teamOf =
        id -> String.valueOf(players.row(id).orElseThrow().text("team"));
    for (Row player : players.rows()) {
      String id = requireNonNull(player.text("id"));
      List<Event> own =
          timeline
              .events()
              .filter(
                  event ->
                      id.equals(event.player())
                          && event.target() != null
                          && !teamOf.apply(id).equals(teamOf.apply(event.target())))
              .toList();
      assertThat(player.number("kills"))
          .isEqualTo((double) own.stream().filter(event -> event.type().equals("kill")).count());
      assertThat(player.number("damage_done"))
          .isEqualTo(
              own.stream()
                  .filter(event -> event.type().equals("hit"))
                  .mapToDouble(event -> requireNonNull(event.amount()))
                  .sum());
      assertThat(player.number("deaths"))
          .isEqualTo(
              timeline.report().table("sides").orElseThrow().rows().stream()
                  .filter(row -> id.equals(row.text("player")))
                  .mapToDouble(row -> requireNonNull(row.number("deaths")))
                  .sum());
    }
  }

  private static void assertNumbers(Report report, JsonNode expected) {
    assertThat(report.players().rows()).hasSize(expected.get("players").size());
    for (Map.Entry<String, JsonNode> player : expected.get("players").properties()) {
      Row row = report.players().row(player.getKey()).orElseThrow();
      player
          .getValue()
          .properties()
          .forEach(
              figure ->
                  assertThat(row.number(figure.getKey()))
                      .as(player.getKey() + " " + figure.getKey())
                      .isEqualTo(figure.getValue().asDouble()));
    }
  }
}
