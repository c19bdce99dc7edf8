package dev.postgame.game.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RealReplaysTest {
  @ParameterizedTest
  @ValueSource(strings = {"cs2-mirage", "cs2-nuke", "cs2-train"})
  void everyNumberEqualsTheOtherAnalyzers(String name) throws IOException {
    Report report =
        Postgame.create().analyze(Corpus.path("replay/" + name + ".jsonl")).reports().get(0);
    JsonNode expected = Corpus.json(Corpus.path("replay/" + name + ".expected.json"));
    assertThat(report.problems().listed()).isEmpty();
    assertThat(expected.get("players").size()).isEqualTo(report.players().rows().size());
    int compared = 0;
    for (Table table : List.of(report.teams(), report.players())) {
      for (Row row : table.rows()) {
        compared += expected.get(table.key()).get(row.text("id")).size();
        expected
            .get(table.key())
            .get(row.text("id"))
            .properties()
            .forEach(
                figure ->
                    assertThat(row.number(figure.getKey()))
                        .as("%s of %s", figure.getKey(), row.text("id"))
                        .isCloseTo(figure.getValue().asDouble(), within(1e-4)));
      }
    }
    assertThat(compared).isEqualTo(122);
  }
}
