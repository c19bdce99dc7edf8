package dev.postgame.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.library.store.Sql;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterruptedImportTest {
  private static final int MATCHES = 18;
  private static final int EVENTS = 100_000;

  @TempDir static Path logs;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    Corpus.requireTime();
    for (int seed = 0; seed < MATCHES; seed++) {
      Cli.ok(
          "generate",
          "--seed",
          seed,
          "--events",
          EVENTS,
          "-o",
          logs.resolve((char) ('a' + seed) + ".jsonl"));
    }
  }

  /** Checks that every match in the library is whole, and returns how many there are. */
  private static int wholeMatches(Path db) {
    JsonNode counts =
        Cli.ok(
                "query",
                "SELECT count(*) AS matches, (SELECT count(*) FROM events) AS events, (SELECT count(*) FROM players) AS players FROM matches",
                "--db",
                db,
                "--json")
            .json()
            .get(0);
    int matches = counts.get("matches").asInt();
    assertThat(List.of(counts.get("events").asInt(), counts.get("players").asInt()))
        .containsExactly(matches * EVENTS, matches * 10);
    return matches;
  }

  private static void assertASecondRunCompletes(Path db) {
    int kept = Files.exists(db) ? wholeMatches(db) : 0;
    assertThat(Cli.ok("import", logs, "--db", db).out())
        .isEqualTo((MATCHES - kept) + " added, 0 replaced, " + kept + " unchanged, 0 failed\n");
    assertThat(wholeMatches(db)).isEqualTo(MATCHES);
  }

  /**
   * The kill comes when the library's folder has grown to so many bytes: while it is made, then in
   * and between commits.
   */
  @ParameterizedTest
  @ValueSource(longs = {1, 700_000, 6_000_000, 15_000_000})
  void aKilledImportLeavesWholeMatches(long bytes, @TempDir Path leftovers) throws Exception {
    Path db = folder.resolve("library.duckdb");
    Process process =
        Cli.process("-Djava.io.tmpdir=" + leftovers, "import", logs, "--db", db).start();
    while (process.isAlive() && size(folder.toFile()) < bytes) {
      Thread.sleep(2);
    }
    assertThat(process.destroyForcibly().waitFor()).as("the import was still running").isNotZero();
    assertASecondRunCompletes(db);
  }

  @Test
  void eventsThatALogBringsBackWithoutTheirMatchAreDeleted() throws Exception {
    Path db = folder.resolve("library.duckdb");
    Cli.ok("import", logs.resolve("a.jsonl"), "--db", db);
    try (Connection open = DriverManager.getConnection("jdbc:duckdb:" + db)) {
      Sql.run(open, "PRAGMA disable_checkpoint_on_shutdown");
      Sql.run(
          open, "INSERT INTO events SELECT * REPLACE ('lost' AS match_key) FROM events LIMIT 9");
    }
    Cli.ok("import", logs.resolve("a.jsonl"), "--db", db);
    assertThat(wholeMatches(db)).isOne();
  }

  /**
   * A limit on the size of files stands in for the disk. It is set once the driver has unpacked
   * itself.
   */
  @Test
  void aFullDiskLeavesWholeMatches() throws Exception {
    Path prlimit = Path.of("/usr/bin/prlimit");
    assumeTrue(Files.isExecutable(prlimit), "this system has no prlimit");
    Path db = folder.resolve("library.duckdb");
    Process process = Cli.process("import", logs, "--db", db).start();
    while (process.isAlive() && !Files.exists(db)) {
      Thread.sleep(2);
    }
    new ProcessBuilder(prlimit.toString(), "--pid=" + process.pid(), "--fsize=28000000")
        .start()
        .waitFor();
    assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
        .contains("the disk is full")
        .hasLineCount(1);
    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(wholeMatches(db)).isBetween(1, MATCHES - 1);
    assertASecondRunCompletes(db);
  }

  private static long size(File file) {
    File[] children = file.listFiles();
    return children == null
        ? file.length()
        : Stream.of(children).mapToLong(InterruptedImportTest::size).sum();
  }
}
