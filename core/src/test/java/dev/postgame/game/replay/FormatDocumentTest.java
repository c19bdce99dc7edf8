package dev.postgame.game.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.postgame.Corpus;
import dev.postgame.Replays;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FormatDocumentTest {
  static Schema schema() throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Files.readString(Corpus.project("replay.schema.json")));
  }

  private static List<String> examples() throws IOException {
    return Pattern.compile("(?s)```jsonl\n(.*?)```")
        .matcher(Files.readString(Corpus.project("FORMAT.md")))
        .results()
        .map(block -> block.group(1))
        .toList();
  }

  @Test
  void everyExampleFitsTheSchemaAndReadsWithNoWarning() throws IOException {
    Schema schema = schema();
    assertThat(examples())
        .hasSizeGreaterThan(1)
        .allSatisfy(
            example -> {
              assertThat(example.lines())
                  .allSatisfy(
                      line ->
                          assertThat(schema.validate(line, InputFormat.JSON)).as(line).isEmpty());
              assertThat(Replays.codes(Replays.report(example).problems())).isEmpty();
            });
  }

  @Test
  void theFirstExampleGivesTheFiguresThatTheTextStates() throws IOException {
    Report report = Replays.report(examples().get(0));
    assertThat(Replays.stat(report, "p1", "damage_done")).isEqualTo(130);
    assertThat(Replays.stat(report, "p1", "effective_damage")).isEqualTo(100);
    assertThat(report.teams().row("north").orElseThrow().number("score")).isEqualTo(4);
  }

  @Test
  void theSchemasOwnExamplesAndTheGeneratedOneFitIt() throws IOException {
    Schema schema = schema();
    List<String> lines =
        new ArrayList<>(
            Files.readAllLines(Corpus.project("examples/replay/harbor.jsonl")).subList(0, 2000));
    Corpus.json(Corpus.project("replay.schema.json"))
        .get("examples")
        .forEach(example -> lines.add(example.toString()));
    assertThat(lines)
        .allSatisfy(line -> assertThat(schema.validate(line, InputFormat.JSON)).as(line).isEmpty());
  }

  @Test
  void theExampleOfOwnStatisticsAddsUp() throws IOException {
    Report report = Replays.report(examples().get(2));
    assertThat(Replays.stat(report, "p1", "doors")).isEqualTo(1);
    assertThat(Replays.stat(report, "p1", "gold")).isEqualTo(25);
  }

  @Test
  void theDocumentNamesEveryStatistic() throws IOException {
    String document = Files.readString(Corpus.project("FORMAT.md"));
    assertThat(Replays.match().players().columns())
        .allSatisfy(column -> assertThat(document).contains("`" + column.key() + "`"));
  }
}
