package dev.postgame.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.postgame.Cli;
import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Migration;
import dev.postgame.library.store.Sql;
import dev.postgame.model.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library of schema 1, as the first release wrote it. */
class MigrationTest extends WithLibrary {
  @BeforeEach
  void unpack() throws IOException {
    try (InputStream in =
        new GZIPInputStream(MigrationTest.class.getResourceAsStream("version-1.duckdb.gz"))) {
      Files.copy(in, db);
    }
  }

  private void assertWhole(int version) throws IOException {
    assertThat(rows("SELECT schema_version FROM postgame")).containsExactly("" + version);
    try (InputStream in = MigrationTest.class.getResourceAsStream("version-1.txt")) {
      assertThat(new String(in.readAllBytes(), UTF_8).lines().filter(line -> !line.startsWith("#")))
          .hasSizeGreaterThan(10)
          .allSatisfy(
              line ->
                  assertThat(rows(line.split(" => ")[0]))
                      .as(line)
                      .containsExactly(line.split(" => ")[1]));
    }
  }

  private void migrate() throws SQLException {
    LibraryFiles.openToWrite(db).close();
  }

  @Test
  void readingChangesNothing() throws IOException {
    byte[] before = Files.readAllBytes(db);
    assertWhole(1);
    Cli.ok("export", "--db", db, "-o", folder.resolve("tables"));
    Cli.ok("site", "--db", db, "-o", folder.resolve("site"));
    assertThat(Arrays.equals(Files.readAllBytes(db), before)).isTrue();
  }

  @Test
  void theFirstWriteKeepsEveryAnswerAndWhatTheUserMade() throws Exception {
    change(
        "CREATE TABLE notes AS SELECT match_key, 'mine' AS note FROM matches; CREATE VIEW every AS FROM matches; CREATE INDEX by_id ON matches (id); ALTER TABLE matches ADD COLUMN stars INTEGER");
    migrate();
    assertWhole(2);
    assertThat(
            rows(
                "SELECT count(*) FROM notes JOIN every USING (match_key) JOIN matches m USING (match_key) WHERE m.match_uid = m.match_key"))
        .containsExactly("3");
    assertThat(Cli.ok("import", Corpus.examples(), "--db", db).out()).endsWith(" 0 failed\n");
    assertThat(rows("SELECT count(DISTINCT game), (SELECT count(*) FROM notes) FROM matches"))
        .containsExactly("6,3");
  }

  /** DuckDB can be told to stop dead at these points of writing the file. */
  @ParameterizedTest
  @CsvSource({"BEFORE_HEADER, 1", "AFTER_FREE_LIST_WRITE, 1", "BEFORE_TRUNCATE, 2"})
  void anInterruptedMigrationLeavesOneSchemaOrTheOther(String point, int version) throws Exception {
    try (Connection connection = LibraryFiles.connect(db, false)) {
      Sql.run(connection, "SET debug_checkpoint_abort = '" + point + "'");
      Sql.run(connection, "BEGIN");
      Migration.fromSchema1(connection);
      assertThatThrownBy(() -> Sql.run(connection, "COMMIT")).hasMessageContaining("abort");
    }
    assertWhole(version);
    migrate();
    assertWhole(2);
  }

  @Test
  void aUsersTableWithANewNameIsNeverTakenOver() throws Exception {
    change("CREATE TABLE Reports AS SELECT 1 AS mine");
    assertThat(Cli.run("import", Cli.example(), "--db", db).err())
        .contains("the table or view reports", "untouched");
    assertWhole(1);
  }

  @Test
  void aMigratedMatchHasAPageFromItsRowsUntilItIsImportedAgain() throws Exception {
    migrate();
    List<Report> reports = new ArrayList<>();
    new Library(db).read(Postgame.create(), reports::add);
    assertThat(reports).extracting(Report::game).containsExactly("replay", "homeworld", "cs2");
    assertThat(
            reports.stream()
                .flatMap(report -> report.players().rows().stream())
                .mapToDouble(row -> requireNonNullElse(row.number("kills"), 0.0))
                .sum())
        .isEqualTo(26);
    assertThat(reports.stream().mapToInt(report -> report.moments().size()).sum()).isEqualTo(20);
    assertThat(reports.get(0).visuals().notes())
        .singleElement()
        .asString()
        .contains("Import its logs again");

    Cli.ok("import", Cli.example(), "--db", db);
    change("DELETE FROM reports; UPDATE matches SET analysis = NULL");
    assertThat(Cli.ok("import", Cli.example(), "--db", db).out())
        .startsWith("0 added, 0 replaced, 1 unchanged");
    assertThat(rows("SELECT count(*) FROM reports")).containsExactly("1");
  }
}
