package dev.postgame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.cli.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A newcomer's slips are answered with what to do instead. */
class SlipsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          analyse logs                  | "analyse" is not a command; did you mean analyze?
          heatmap logs                  | "heatmap" is not a command; there are analyze, matches,
          .                             | a command comes first
          -o out analyze logs           | a command comes first
          analyze logs --out out        | analyze has no flag --out; did you mean --output?
          query SELECT name --db x      | "name" was not expected here; put quotes around
          """)
  void inACommandLine(String words, String answer) {
    Cli run = Cli.run((Object[]) words.split(" "));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(answer, "--help");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          standings | season.duckdb | a library is given as --db FILE
          mapping   | playtest.xlsx | save a table as CSV
          """)
  void aFileOfTheWrongKind(String command, String name, String answer) throws IOException {
    Cli run = Cli.run(command, Files.write(folder.resolve(name), new byte[] {1, 0, 2, 0, 0, 0, 3}));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(answer);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          players:/  [U:1:1001]: {name: Ash}           | :2: error: a key that has brackets needs quotes
          teams: {}/players:none/matches: {}/# the end | :2: error: this is not YAML
          """)
  void inYaml(String lines, String answer) throws IOException {
    Path file = Files.writeString(folder.resolve("corrections.yaml"), lines.replace('/', '\n'));

    assertThat(Cli.run("standings", Corpus.project("examples/eve"), "--corrections", file).err())
        .contains(answer);
  }

  @Test
  void aMisspeltOwnTeam() {
    Path archive = Corpus.project("examples/robocup");

    assertThat(Cli.ok("matches", archive, "--own-team", "Blue Geras").err())
        .contains("--own-team names \"Blue Geras\"", "the games are of Blue Gears, ");
    assertThat(Cli.ok("matches", archive, "--own-team", "blue gears").err())
        .doesNotContain("--own-team");
  }

  @Test
  void aChatWithNoGameLog() {
    assertThat(Cli.ok("matches", Corpus.project("examples/eve/Local.txt")).err())
        .contains("only chat was given");
    assertThat(Cli.ok("matches", Corpus.project("examples/eve")).err()).doesNotContain("only chat");
  }

  @Test
  void validateShowsALongPathOnceOnAScreenAndOnEveryLineElsewhere() {
    String archive = Corpus.project("examples/robocup").toString();
    String log = "gc_logs/referee.yaml";
    StringWriter screen = new StringWriter();
    PrintWriter err = new PrintWriter(Writer.nullWriter());
    Main.run(
        new Terminal(
            InputStream.nullInputStream(),
            new ByteArrayOutputStream(),
            screen,
            err,
            100,
            false,
            true,
            false),
        "validate",
        archive);

    assertThat(screen.toString()).containsOnlyOnce(log).contains("\n    line 3020: note: home-2");
    assertThat(Cli.ok("validate", archive).out().lines())
        .hasSize(3)
        .allMatch(line -> line.contains(log));
  }
}
