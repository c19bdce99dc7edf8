package dev.postgame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Equal content is one match. */
class CopiesTest {
  @TempDir Path folder;

  private void write(String name, String event) throws IOException {
    Files.writeString(
        folder.resolve(name), Replays.text(Replays.HEADER, "0 spawn a1", event, "900 match_end"));
  }

  @Test
  void aCopyHasAReportButIsInNoTotal() throws IOException {
    write("final.jsonl", "5 kill a1 b1");
    write("secret (1).jsonl", "5 kill a1 b1");
    Analysis all = Postgame.create().analyze(folder);
    assertThat(all.reports()).hasSize(2);
    assertThat(all.summary().matches().rows()).hasSize(2);
    assertThat(all.summary().games().get(0).tables().get(0).row("a1").orElseThrow().number("kills"))
        .isEqualTo(1);

    Analysis once = Postgame.create().withoutCopies().analyze(folder);
    assertThat(once.reports()).extracting(Report::id).containsExactly("final");
    assertThat(once.summary().problems().listed())
        .singleElement()
        .asString()
        .contains("secret (1).jsonl", "copy", "final.jsonl");
    assertThat(Postgame.create().withAnonymizing().analyze(folder).summary().problems().listed())
        .singleElement()
        .asString()
        .doesNotContain("secret", "final");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          5 move a1 'x':1,'y':2       | 5 move a1 'x':2,'y':1
          5 move a1 'x':1,'y':2       | 6 move a1 'x':1,'y':2
          5 x-door a1 'colour':'red'  | 5 x-door a1 'colour':'tan'
          5 x-door a1                 | 5 x-gate a1
          """)
  void matchesWithEqualFiguresAndOneOtherEventAreTwo(String one, String other) throws IOException {
    write("a.jsonl", one);
    write("b.jsonl", other);
    assertThat(Postgame.create().withoutCopies().analyze(folder).reports()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "eve", "homeworld", "server", "robocup"})
  void aBackupOfAnyGameAddsNoMatch(String game) throws IOException {
    Path examples = Corpus.project("examples").resolve(game);
    try (Stream<Path> files = Files.walk(examples)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve("backup").resolve(examples.relativize(file)).normalize());
      }
    }
    Postgame postgame = Postgame.create().withoutCopies();
    Analysis both = postgame.analyze(examples, folder.resolve("backup"));
    assertThat(both.reports()).isNotEmpty().hasSameSizeAs(postgame.analyze(examples).reports());
    assertThat(both.summary().problems().listed())
        .extracting(Problem::code)
        .containsAnyElementsOf(List.of("duplicate", "copy"));
  }
}
