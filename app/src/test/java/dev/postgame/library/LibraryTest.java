package dev.postgame.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibraryTest extends WithLibrary {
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
    assertThat(run.err()).contains("Error", "The tables are: careers, ", "definitions, events");
    assertThat(Arrays.equals(Files.readAllBytes(db), before)).isTrue();
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void aQueryThatFailsAfterManyRowsIsNotTakenForWhole() throws IOException {
    write("a.jsonl", 1, 99);
    importLogs();
    String sql = "SELECT if(range < 200000, 'fine', error('late')) FROM range(300000)";

    Cli run = Cli.run("query", sql, "--db", db, "--format", "csv");

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("failed after its first rows");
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
    change("UPDATE postgame SET schema_version = 3");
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
    try (Connection unused = LibraryFiles.openToWrite(db)) {
      Cli second = Cli.of(Cli.process("query", "SELECT 1", "--db", db));
      assertThat(second.status()).isEqualTo(1);
      assertThat(second.err()).contains("in use by another program").hasLineCount(1);
    }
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
    Cli.ok("import", Corpus.examples(), "--db", db);
    assertThat(
            Pattern.compile("(?s)```sql\n(.*?)```")
                .matcher(Files.readString(Corpus.project("docs/library.md")))
                .results()
                .map(block -> block.group(1)))
        .hasSizeGreaterThanOrEqualTo(10)
        .allSatisfy(sql -> assertThat(rows(sql)).as(sql).isNotEmpty());
  }
}
