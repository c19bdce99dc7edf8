package dev.postgame.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsBesideTheAppTest {
  @RegisterExtension static final TestApp APP = new TestApp();
  @TempDir static Path folder;

  private static Path db;
  private static Path plain;
  private static Cli imported;
  private static Cli importedPlainly;

  @BeforeAll
  static void importBothWays() throws IOException {
    db = APP.app().folder().library();
    plain = folder.resolve("plain.duckdb");
    Path flawed = folder.resolve("flawed.jsonl");
    Cli.ok("generate", "--events", 500, "--faults", 0.01, "-o", flawed);
    Path junk = Files.writeString(folder.resolve("junk.txt"), "hello");
    imported = Cli.run("import", flawed, junk, "--db", db, "--json");
    importedPlainly = Cli.run("import", flawed, junk, "--db", plain, "--json");
  }

  @Test
  void importWorksThroughIt() {
    assertThat(imported).isEqualTo(importedPlainly);
    assertThat(imported.status()).isEqualTo(1);
    assertThat(imported.json().get("added").asInt()).isEqualTo(1);
    assertThat(imported.err()).contains("flawed.jsonl:", "junk.txt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          text | SELECT id, id, 1.50, 0.1::FLOAT, 2::DOUBLE, 'nan'::DOUBLE, 3::TINYINT, NULL, to_timestamp(0)::VARCHAR FROM matches
          json | SELECT details, [1.50, NULL], {'a': 'd1', 'b': [true]}, sum(events_read) OVER () FROM (SELECT details, 7 AS events_read FROM matches)
          csv  | FROM players ORDER BY id; -- with a comment
          csv  | DESCRIBE events
          text | SELECT nothing FROM matches
          """)
  void queryPrintsTheSameThroughIt(String format, String sql) {
    Cli without = Cli.run("query", sql, "--db", plain, "--format", format);
    assertThat(without.status()).as(without.err()).isEqualTo(sql.contains("nothing") ? 1 : 0);
    assertThat(Cli.run("query", sql, "--db", db, "--format", format)).isEqualTo(without);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM matches",
        "SELECT 1; DELETE FROM matches",
        "COMMIT; DROP TABLE matches",
        "WITH x AS (SELECT 1) DELETE FROM matches RETURNING id",
        "FROM query('DELETE FROM matches RETURNING id')",
        "SET memory_limit = '1MB'",
        "COPY matches TO 'FOLDER/out.csv'",
        "FROM read_text('FOLDER/junk.txt')"
      })
  void queryOnlyReadsTheLibrary(String sql) {
    assertThat(Cli.run("query", sql.replace("FOLDER", folder.toString()), "--db", db).status())
        .isEqualTo(1);
    assertThat(Cli.ok("query", "SELECT id FROM matches", "--db", db, "--json").json()).isNotEmpty();
    assertThat(folder.resolve("out.csv")).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "standings",
        "export -o OUT",
        "site -o OUT",
        "remove --match a",
        "compare --by map",
        "import -",
        "import OUT --game cs2"
      })
  void anyOtherCommandSaysWhatToDo(String command) {
    Cli run =
        Cli.run(
            Stream.concat(
                    Stream.of(command.split(" "))
                        .map(word -> word.equals("OUT") ? folder.resolve("out") : word),
                    Stream.of("--db", db))
                .toArray());
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("app has the library", "Press Quit");
  }

  @Test
  void aSecondStartHandsItsPathsToTheFirst() {
    Path log = Corpus.project("examples/server/tf2.log");
    List<Path> announced = new CopyOnWriteArrayList<>();
    APP.app().onPaths(announced::addAll);
    assertThat(Cli.ok("serve", log, "--db", db, "--no-open").out())
        .isEqualTo(APP.server().address() + "\n");
    assertThat(announced).containsExactly(log.toAbsolutePath().normalize());
    TestApp.await("the match", () -> APP.get("/api/matches").text().contains("\"tf2\""));
  }

  @Test
  void aStartThatCannotBeSaysWhy() {
    int taken = APP.server().address().getPort();
    assertThat(Cli.run("serve", "--db", plain, "--no-open", "--port", taken).err())
        .contains("cannot listen at 127.0.0.1, port " + taken)
        .hasLineCount(1);
    assertThat(Cli.run("serve", "--db", folder.resolve("junk.txt"), "--no-open").err())
        .contains("is not a Postgame library");
    assertThat(Cli.run("serve", folder.resolve("absent"), "--db", plain).err())
        .contains("there is no file or folder");
    assertThat(Cli.run("serve", "--db", plain, "--port", 70000).status()).isEqualTo(2);
    assertThat(Cli.run("serve", "--db", plain, "--host", "").status()).isEqualTo(2);
  }
}
