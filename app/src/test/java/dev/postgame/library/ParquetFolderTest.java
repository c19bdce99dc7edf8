package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetFolderTest {
  @TempDir static Path folder;
  static Path db;
  static Path tables;

  @BeforeAll
  static void export() throws IOException {
    Path logs = Files.createDirectory(folder.resolve("logs"));
    for (int seed = 1; seed <= 4; seed++) {
      Files.writeString(
          logs.resolve(seed + ".jsonl"),
          Cli.ok("generate", "--seed", seed, "--events", 600, "--tag", "build=" + seed % 2).out());
    }
    Files.writeString(logs.resolve("corrections.yaml"), "players: {p1: {name: Anvil}}");
    db = folder.resolve("library.duckdb");
    tables = folder.resolve("it's day=3");
    Cli.ok("import", logs, Corpus.project("examples/homeworld/patch-1"), "--db", db);
    Cli.ok("export", "--db", db, "-o", tables);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "query|FROM matches ORDER BY ALL",
        "query|FROM events ORDER BY ALL",
        "query|FROM homeworld_ships ORDER BY ALL",
        "query|SELECT game, player, name, matches, kills FROM careers ORDER BY ALL",
        "query|FROM head_to_head ORDER BY ALL",
        "standings|--json",
        "compare|--by|build|--json"
      })
  void givesWhatItsLibraryGives(String command) {
    assertThat(run(command, tables)).isEqualTo(run(command, db)).hasSizeGreaterThan(200);
  }

  @Test
  void givesTheSameSite() throws IOException {
    Path expected = folder.resolve("of-library");
    Path site = folder.resolve("of-tables");
    Cli.ok("site", "--db", db, "-o", expected);
    Cli.ok("site", "--db", tables, "-o", site);
    try (Stream<Path> files = Files.walk(expected)) {
      assertThat(files.filter(file -> file.toString().endsWith(".html")))
          .hasSizeGreaterThan(8)
          .allSatisfy(
              page ->
                  assertThat(site.resolve(expected.relativize(page))).hasSameBinaryContentAs(page));
    }
  }

  @Test
  void isNeverChanged() throws IOException {
    Path file = tables.resolve("scores.parquet");
    byte[] before = Files.readAllBytes(file);
    String copy = "COPY (SELECT 1) TO $$" + file + "$$ (USE_TMP_FILE false); SELECT 1";
    assertThat(Cli.run("query", copy, "--db", tables).err()).contains("is only read");
    assertThat(file).hasBinaryContent(before);
    assertThat(Cli.run("remove", "--match", "deathmatch-1", "--db", tables).err())
        .contains("only a library that is one file can be changed");
  }

  @Test
  void countsOnlyThePartsOfTheLastFinishedRun(@TempDir Path parts) throws IOException {
    String count = "query|SELECT count(*) AS n FROM matches|--format|csv";
    assertThat(Cli.run("standings", "--db", parts).err()).contains("no matches.parquet");
    Files.createDirectory(parts.resolve("matches.parquet"));
    for (String name : List.of("a", "b", "c")) {
      Files.copy(
          tables.resolve("matches.parquet"), parts.resolve("matches.parquet/" + name + ".parquet"));
    }
    assertThat(run(count, parts).lines()).containsExactly("n", "24");

    Path lists = Files.createDirectory(parts.resolve("_postgame"));
    assertThat(Cli.run("standings", "--db", parts).err()).contains("has finished");
    Files.writeString(lists.resolve("run-000001.txt"), "matches.parquet/gone.parquet\n");
    Files.writeString(lists.resolve("run-000002.txt"), "matches.parquet/b.parquet\n");
    assertThat(run(count, parts).lines()).containsExactly("n", "8");
  }

  private static String run(String command, Path library) {
    List<Object> args = new ArrayList<>(List.of(command.split("\\|")));
    args.addAll(List.of("--db", library));
    return Cli.ok(args.toArray()).out();
  }
}
