package dev.postgame.game.eve;

import static dev.postgame.game.eve.Results.analyze;
import static dev.postgame.game.eve.Results.codes;
import static dev.postgame.game.eve.Results.only;
import static dev.postgame.game.eve.Results.problems;
import static dev.postgame.game.eve.Results.rows;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Analysis;
import dev.postgame.Corpus;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Severity;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EveCorpusTest {
  @Test
  void eachLogAloneGivesTheExpectedFigures() throws IOException {
    JsonNode expected = Corpus.json(Corpus.path("eve/expected.json"));
    assertThat(expected).isNotEmpty();
    for (Map.Entry<String, JsonNode> file : expected.properties()) {
      Analysis analysis = analyze(Corpus.path("eve/" + file.getKey()));
      List<Row> listener =
          analysis.reports().stream()
              .flatMap(report -> report.players().rows().stream())
              .filter(row -> Boolean.TRUE.equals(row.get("listener")))
              .toList();
      for (Map.Entry<String, JsonNode> figure : file.getValue().properties()) {
        assertThat(
                listener.stream()
                    .mapToDouble(row -> requireNonNull(row.number(figure.getKey())))
                    .sum())
            .as(file.getKey() + " " + figure.getKey())
            .isEqualTo(figure.getValue().asDouble());
      }
      assertThat(problems(analysis))
          .as(file.getKey())
          .allMatch(problem -> problem.severity() == Severity.NOTE);
    }
  }

  @Test
  void thePracticeIsOneFightWhoseLogsOverlap() {
    Report report = only(analyze(Corpus.path("eve/practice")));
    List<Row> listeners =
        report.players().rows().stream()
            .filter(row -> Boolean.TRUE.equals(row.get("listener")))
            .toList();
    assertThat(listeners).hasSize(6).allMatch(row -> "fleet".equals(row.get("team")));
    assertThat(listeners)
        .extracting(row -> row.number("repair_taken"))
        .containsOnly(0.0, 2517.0, 1103.0);
    assertThat(listeners)
        .extracting(row -> row.number("repair_done"))
        .containsOnly(0.0, 1822.0, 1798.0);
    assertThat(report.teams().row("fleet").orElseThrow().number("tackle_done")).isEqualTo(1);
    assertThat(rows(report, "deaths")).isEmpty();
  }

  @Test
  void logsWithoutAFightAreRecognisedAndGiveNoMatch() {
    assertThat(codes(analyze(Corpus.path("eve/no-match")))).containsExactly("no-match");
  }

  @Test
  void theOldFormatIsNamed() {
    assertThat(codes(analyze(Corpus.path("eve/unsupported"))))
        .containsExactly("unsupported", "no-match");
  }
}
