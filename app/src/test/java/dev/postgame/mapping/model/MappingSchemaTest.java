package dev.postgame.mapping.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.mapping.Mappings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MappingSchemaTest {
  private static final Path FILE = Corpus.project("mapping.schema.json");

  private static Schema schema() throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(Files.readString(FILE));
  }

  private static String manual() throws IOException {
    return Files.readString(Corpus.project("docs/mappings.md"));
  }

  private static void assertKeys(String pointer, List<String> keys) throws IOException {
    assertThat(Corpus.json(FILE).at(pointer + "/properties").fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(keys);
  }

  @Test
  void theSchemaAndTheManualHaveTheKeysThatAreRead() throws IOException {
    assertKeys("", MappingParser.KEYS);
    assertKeys("/$defs/fullRule", RuleParser.KEYS);
    assertKeys("/properties/statistics/items", Statistic.KEYS);
    String manual = manual();
    assertThat(MappingParser.KEYS).allMatch(key -> manual.contains("`" + key + "`"));
    assertThat(RuleParser.KEYS).allMatch(key -> manual.contains("`" + key + "`"));
    assertThat(Mappings.names()).allMatch(name -> manual.contains("`" + name + "`"));
  }

  @Test
  void whatShipsWhatIsDraftedAndTheManualsExampleFitIt() throws IOException {
    List<String> mappings = new ArrayList<>();
    for (String name : Mappings.names()) {
      mappings.add(
          Files.readString(
              Corpus.project("app/src/main/resources/dev/postgame/mapping/" + name + ".yaml")));
    }
    mappings.add(Cli.ok("mapping", Corpus.project("examples/telemetry")).out());
    mappings.add(
        Pattern.compile("(?s)```yaml\n(game: .*?)```")
            .matcher(manual())
            .results()
            .findFirst()
            .orElseThrow()
            .group(1));
    Schema schema = schema();
    for (String yaml : mappings) {
      assertThat(schema.validate(yaml, InputFormat.YAML)).as(yaml).isEmpty();
      assertThat(Mapping.parse(yaml, "mapping").rules()).isNotEmpty();
    }
  }

  @Test
  void aSlipDoesNotFitIt() throws IOException {
    for (String slip :
        List.of("playr: a", "events: {a: kil}", "events: {a: {as: kill, victim: b}}")) {
      assertThat(schema().validate("game: g\ntime: t\n" + slip, InputFormat.YAML))
          .as(slip)
          .isNotEmpty();
    }
  }
}
