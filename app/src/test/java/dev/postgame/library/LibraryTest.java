package dev.postgame.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest {
  @TempDir Path folder;

  private Path db;
  private Path logs;

  @BeforeEach
  void name() throws IOException {
    db = folder.resolve("it's a library.duckdb");
    logs = Files.createDirectories(folder.resolve("logs"));
  }

  private String importLogs() {
    return Cli.run("import", logs, "--db", db).out().strip();
  }

  private List<String> rows(String sql) {
    return Cli.ok("query", sql, "--db", db, "--format", "csv").out().lines().skip(1).toList();
  }

  private Path write(String name, int seed, int lines) throws IOException {
    return Files.write(
        logs.resolve(name),
        Cli.ok("generate", "--seed", seed, "--events", 3000)
            .out()
            .replace("deathmatch-" + seed, "same-id")
            .lines()
            .limit(lines)
            .toList());
  }

  private void change(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + db)) {
      Sql.run(connection, sql);
    }
  }

  @Test
  void matchesAreKnownByContentNotByNameOrId() throws IOException {
    Files.copy(write("a.jsonl", 1, 9999), logs.resolve("copy of a.jsonl"));
    write("b.jsonl", 2, 9999);
    assertThat(importLogs()).isEqualTo("2 added, 0 replaced, 1 unchanged, 0 failed");
    assertThat(
            rows(
                "SELECT id, count(*) FROM matches JOIN events USING (match_key) GROUP BY match_key, id"))
        .containsExactly("same-id,3000", "same-id,3000");
  }

  @Test
  void aLongMatchThatThreadsShareKeepsEachEventOnceAndInOrder() {
    Cli.ok("generate", "--events", 300_001, "-o", logs.resolve("long.jsonl"));
    Cli.ok("import", logs, "--db", db);
    assertThat(
            rows(
                "SELECT count(*), count(DISTINCT seq), count(*) FILTER (line = seq + 1), count(DISTINCT match_key) FROM events"))
        .containsExactly("300001,300001,300001,1");
  }

  @Test
  void anUnchangedFileIsNotReadAgain() throws IOException {
    Path file = write("a.jsonl", 1, 9999);
    importLogs();
    FileTime modified = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(Files.write(file, new byte[(int) Files.size(file)]), modified);
    assertThat(importLogs()).isEqualTo("0 added, 0 replaced, 1 unchanged, 0 failed");
    write("b.jsonl", 2, 9999);
    assertThat(importLogs()).isEqualTo("1 added, 0 replaced, 1 unchanged, 0 failed");
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 1000})
  void aGrownLogReplacesItsMatchAndAShorterCopyDoesNot(int lines) throws IOException {
    write("a.jsonl", 1, lines);
    importLogs();
    write("longer.jsonl", 1, 9999);
    assertThat(importLogs()).isEqualTo("0 added, 1 replaced, 1 unchanged, 0 failed");
    write("shorter.jsonl", 1, lines + 5);
    assertThat(importLogs()).startsWith("0 added, 0 replaced");
    assertThat(
            rows(
                "SELECT (SELECT count(*) FROM events), (SELECT count(*) FROM players), (SELECT count(*) FROM problems)"))
        .containsExactly("3000,10,0");
  }

  @Test
  void aGrownLogReplacesItsMatchEvenIfItTakesEventsBack() throws IOException {
    Path file = logs.resolve("referee.txt");
    List<String> lines =
        Files.readAllLines(
            Corpus.path("robocup/text-logs/log_2022-06-15_22-29-37-741.txt"),
            StandardCharsets.ISO_8859_1);
    for (int count = lines.size() / 2;
        count <= lines.size();
        count += count + 6 > lines.size() ? 1 : 6) {
      Files.write(file, lines.subList(0, count), StandardCharsets.ISO_8859_1);
      importLogs();
      assertThat(rows("SELECT sum(score) FROM teams"))
          .containsExactly(
              String.valueOf(
                  Cli.ok("analyze", file, "--json")
                      .json()
                      .at("/matches/0/teams")
                      .findValues("score")
                      .stream()
                      .mapToInt(JsonNode::asInt)
                      .sum()));
    }
  }

  @Test
  void aLatePilotsLogReplacesTheMatchesThatItIsIn() throws IOException {
    try (Stream<Path> files = Files.walk(Corpus.project("examples/eve"))) {
      List<Path> all = files.filter(file -> file.toString().endsWith(".txt")).sorted().toList();
      Path late =
          all.stream()
              .filter(file -> !file.getFileName().toString().startsWith("Local"))
              .findFirst()
              .orElseThrow();
      for (Path file : all) {
        if (!file.equals(late)) {
          Files.copy(file, logs.resolve(file.getFileName()));
        }
      }
      assertThat(importLogs()).startsWith("3 added");
      Files.copy(late, logs.resolve(late.getFileName()));
    }
    assertThat(importLogs()).startsWith("0 added, 3 replaced");
  }

  @Test
  void serverMatchesThatOnlyStartAlikeAreBothKept() throws IOException {
    String log = Files.readString(Corpus.project("examples/server/cs2.log"));
    Files.writeString(logs.resolve("a.log"), log);
    Files.writeString(logs.resolve("b.log"), log.replace(" with \"", " with \"other_"));
    assertThat(importLogs()).startsWith("2 added, 0 replaced");
  }

  @Test
  void twoMatchesThatOnlyBeginAlikeAreBothKept() throws IOException {
    String whole = Files.readString(write("a.jsonl", 1, 9999));
    Files.writeString(
        logs.resolve("b.jsonl"),
        whole.substring(0, 100_000)
            + whole.substring(100_000).replace("\"damage\":", "\"damage\":1"));
    assertThat(importLogs()).startsWith("2 added, 0 replaced");
  }

  @Test
  void aBadFileFailsAloneAndIsReportedEachTime() throws IOException {
    write("a.jsonl", 1, 9999);
    Files.writeString(logs.resolve("bad.jsonl"), "{\"type\":\"header\"}");
    assertThat(importLogs()).isEqualTo("1 added, 0 replaced, 0 unchanged, 1 failed");
    assertThat(Cli.run("import", logs, "--db", db))
        .extracting(Cli::status, Cli::out)
        .containsExactly(1, "0 added, 0 replaced, 1 unchanged, 1 failed\n");
  }

  @Test
  void aRemovedMatchLeavesNoRowAndCanComeBack() throws IOException {
    write("a.jsonl", 1, 9999);
    write("b.jsonl", 2, 9999);
    importLogs();
    assertThat(Cli.run("remove", "--match", "same-id", "--db", db).err())
        .contains("2 matches have the id");
    Cli.ok("remove", "--match", rows("SELECT min(match_key) FROM matches").get(0), "--db", db);
    Cli.ok("remove", "--match", "same-id", "--db", db);
    assertThat(rows("SELECT table_name FROM duckdb_columns() WHERE column_name = 'match_key'"))
        .hasSizeGreaterThan(8)
        .allSatisfy(table -> assertThat(rows("FROM " + table)).as(table).isEmpty());
    assertThat(importLogs()).startsWith("2 added");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM matches",
        "SELECT 1; DROP TABLE events",
        "COPY matches TO 'FOLDER/x.csv'",
        "ATTACH 'FOLDER/other.db' (READ_WRITE)",
        "SET enable_external_access = true",
        "SELECT nope FROM matches"
      })
  void aQueryChangesNothingAndAMistakeNamesTheTables(String sql) throws IOException {
    write("a.jsonl", 1, 9999);
    importLogs();
    byte[] before = Files.readAllBytes(db);
    Cli run = Cli.run("query", sql.replace("FOLDER", folder.toString()), "--db", db);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("Error", "The tables are: careers, definitions, events");
    assertThat(Arrays.equals(Files.readAllBytes(db), before)).isTrue();
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void aQueryCanFetchNoExtensionAndKeepsItsValuesTypes() throws IOException {
    write("a.jsonl", 1, 9999);
    importLogs();
    assertThat(
            rows(
                "SELECT value FROM duckdb_settings() WHERE name IN ('autoinstall_known_extensions', 'autoload_known_extensions', 'enable_external_access')"))
        .containsExactly("false", "false", "false");
    assertThat(
            Cli.ok(
                    "query",
                    "SELECT 1.5 a, NULL a, [1] l, details d, TIMESTAMP '2026-01-02 03:04:00' t FROM matches",
                    "--db",
                    db,
                    "--json")
                .json()
                .toString()
                .replace('"', '\''))
        .isEqualTo(
            "[{'a':1.5,'a_1':null,'l':[1],'d':{'tags':{'source':'simulated'}},'t':'2026-01-02T03:04:00Z'}]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "csv"})
  void anExportedTableReadsBackWhole(String format) throws Exception {
    Path file = write("a.jsonl", 1, 9999);
    Files.writeString(file, Files.readString(file).replace("Anvil", "=1+1"));
    importLogs();
    Cli.ok("export", "--db", db, "-o", logs, "--format", format);
    try (Connection other = DriverManager.getConnection("jdbc:duckdb:")) {
      assertThat(
              Sql.strings(
                  other,
                  "SELECT count(*) FROM "
                      + Sql.literal(logs.resolve("events." + format).toString())))
          .containsExactly("3000");
      assertThat(
              Sql.strings(
                  other,
                  "SELECT name FROM " + Sql.literal(logs.resolve("players." + format).toString())))
          .contains(format.equals("csv") ? "'=1+1" : "=1+1");
    }
  }

  @Test
  void aNewerOrForeignFileIsRefusedUntouched() throws Exception {
    write("a.jsonl", 1, 9999);
    importLogs();
    change("UPDATE postgame SET schema_version = 2");
    assertRefused("newer Postgame");
    change("DROP TABLE postgame");
    assertRefused("not a Postgame library");
    Files.writeString(db, "SQLite format 3\0 and more");
    assertRefused("not a Postgame library");
  }

  private void assertRefused(String why) throws IOException {
    byte[] before = Files.readAllBytes(db);
    assertThat(Cli.run("import", logs, "--db", db).err()).contains(why, "untouched");
    assertThat(Arrays.equals(Files.readAllBytes(db), before)).isTrue();
  }

  @Test
  void aSecondProcessIsToldThatItIsInUse() throws Exception {
    write("a.jsonl", 1, 9999);
    importLogs();
    try (Connection unused = Database.openToWrite(db)) {
      Cli second = Cli.of(Cli.process("query", "SELECT 1", "--db", db));
      assertThat(second.status()).isEqualTo(1);
      assertThat(second.err()).contains("in use by another program").hasLineCount(1);
    }
  }

  @Test
  void aVersion1LibraryOpensWholeAndTakesMore() throws IOException {
    try (InputStream in =
        new GZIPInputStream(LibraryTest.class.getResourceAsStream("version-1.duckdb.gz"))) {
      Files.copy(in, db);
    }
    try (InputStream in = LibraryTest.class.getResourceAsStream("version-1.txt")) {
      assertThat(new String(in.readAllBytes(), UTF_8).lines().filter(line -> !line.startsWith("#")))
          .hasSizeGreaterThan(10)
          .allSatisfy(
              line ->
                  assertThat(rows(line.split(" => ")[0])).containsExactly(line.split(" => ")[1]));
    }
    write("a.jsonl", 1, 9999);
    assertThat(importLogs()).startsWith("1 added");
  }

  @Test
  void sqlOverEventsGivesTheKillsAndDamageOfAnalyze() {
    Cli.ok("import", Corpus.path("replay"), Corpus.path("cs2"), Corpus.path("tf2"), "--db", db);
    List<String> expected = new ArrayList<>();
    for (JsonNode match :
        Cli.ok("analyze", Corpus.path("replay"), Corpus.path("cs2"), Corpus.path("tf2"), "--json")
            .json()
            .get("matches")) {
      match
          .get("players")
          .forEach(
              player ->
                  expected.add(
                      String.join(
                          ",",
                          match.get("id").asText(),
                          player.get("id").asText(),
                          player.get("kills").asText(),
                          player.get("damage_done").asText())));
    }
    expected.removeIf(row -> row.endsWith(",0,0"));
    assertThat(
            rows(
                """
        SELECT m.id, e.player, count(*) FILTER (type = 'kill') AS kills, coalesce(sum(amount) FILTER (type = 'hit'), 0) AS damage
        FROM events e JOIN matches m USING (match_key)
        JOIN players p ON (p.match_key, p.id) = (e.match_key, e.player) JOIN players v ON (v.match_key, v.id) = (e.match_key, e.target)
        WHERE p.team <> v.team GROUP BY ALL HAVING count(*) FILTER (type = 'kill') + sum(amount) FILTER (type = 'hit') > 0
        """))
        .hasSizeGreaterThan(25)
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void theManualsQueriesAllGiveRows() throws IOException {
    Cli.ok("import", Corpus.project("examples"), "--db", db);
    assertThat(
            Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Corpus.project("docs/library.md")))
                .results()
                .map(block -> block.group(1)))
        .hasSizeGreaterThanOrEqualTo(10)
        .allSatisfy(sql -> assertThat(rows(sql)).as(sql).isNotEmpty());
  }
}
