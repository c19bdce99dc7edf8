package dev.postgame.serve.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Corpus;
import dev.postgame.library.BoundedQuery;
import dev.postgame.serve.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SqlRoutesTest {
  @RegisterExtension static final TestApp APP = new TestApp();

  @BeforeAll
  static void addLogs() throws InterruptedException {
    APP.open(Corpus.project("examples/server/cs2.log"));
  }

  private static JsonNode run(String sql) {
    return APP.result("/app/sql", Map.of("query", sql));
  }

  private static String failure(String sql) {
    return APP.failure("/app/sql", Map.of("query", sql));
  }

  @Test
  void cellsComeExactlyAndLongOnesAreCut() {
    JsonNode answer =
        run(
            """
            SELECT 9007199254740993 AS n, 'nan'::DOUBLE AS n, NULL, TIMESTAMPTZ '2030-01-01 12:00:00+02',
              repeat('x', 9999); -- a comment""");

    assertThat(answer.at("/columns/1")).hasToString("{\"name\":\"n\",\"numeric\":true}");
    assertThat(answer.at("/rows/0"))
        .map(JsonNode::textValue)
        .containsExactly(
            "9007199254740993", "nan", null, "2030-01-01 10:00:00+00", "x".repeat(499) + "\u2026");
    assertThat(answer.get("more").asBoolean()).isFalse();
  }

  @Test
  void theScreenGetsTheFirstRowsInOrderAndAFileGetsAll() {
    String sql = "SELECT -range AS n, '=1+1' AS text FROM range(3000) ORDER BY range DESC";

    JsonNode shown = run(sql);
    JsonNode file = APP.result("/app/sql", Map.of("query", sql, "save", true));

    assertThat(shown.get("rows")).hasSize(1000);
    assertThat(shown.at("/rows/999/0").asText()).isEqualTo("-2000");
    assertThat(shown.get("more").asBoolean()).isTrue();
    assertThat(APP.get(file.get("address").asText()).text())
        .startsWith("\uFEFFn,text\n-2999,'=1+1\n")
        .endsWith("\n0,'=1+1\n")
        .hasLineCount(3001);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DESCRIBE events",
        "SHOW TABLES",
        "SUMMARIZE scores",
        "FROM information_schema.tables",
        "WITH own AS (FROM main.matches) FROM own, unnest([1, 2])",
        "FROM reports"
      })
  void anyWayOfReadingTheLibraryWorks(String sql) {
    assertThat(run(sql).get("rows")).isNotEmpty();
  }

  /** The library's own file is the one that DuckDB would still let a query open. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "DELETE FROM matches",
        "DROP TABLE events",
        "CREATE TEMP TABLE t AS SELECT 1",
        "SELECT 1; DELETE FROM matches",
        "COMMIT; DELETE FROM matches",
        "EXPLAIN ANALYZE DELETE FROM matches",
        "WITH gone AS (DELETE FROM matches RETURNING id) FROM gone",
        "COPY matches TO 'FOLDER/out.csv'",
        "EXPORT DATABASE 'FOLDER/out'",
        "ATTACH 'FOLDER/out.duckdb'",
        "INSTALL 'FOLDER/own.csv'",
        "LOAD 'FOLDER/own.csv'",
        "SET threads = 1",
        "FROM 'FOLDER/own.csv'",
        "FROM read_csv('FOLDER/own.csv')",
        "FROM glob('FOLDER/*')",
        "SELECT (SELECT size FROM READ_BLOB('LIBRARY'))",
        "DESCRIBE 'LIBRARY'",
        "FROM query('FROM read_blob(''LIBRARY'')')",
        "FROM enable_logging(storage = 'file', storage_path = 'FOLDER/log')",
        "FROM checkpoint()"
      })
  void nothingElseIsRun(String sql) throws IOException {
    Path folder = APP.scratch();
    Files.writeString(folder.resolve("own.csv"), "word\nprivate\n");

    assertThat(
            failure(
                sql.replace("FOLDER", folder.toString())
                    .replace("LIBRARY", APP.app().folder().library().toString())))
        .containsPattern("the app only reads|reads only the library|Parser Error");

    assertThat(folder.toFile().list()).containsExactly("own.csv");
    assertThat(APP.column("SELECT DISTINCT game FROM matches JOIN events USING (match_key)"))
        .containsExactly("cs2");
  }

  @Test
  void aMistakeIsToldEvenAfterManyGoodRows() {
    assertThat(failure("SELECT nmae FROM players")).contains("nmae", "Candidate bindings");
    assertThat(failure(" ")).isEqualTo("the query must not be empty");
    assertThat(
            APP.failure(
                "/app/sql",
                Map.of(
                    "query",
                    "SELECT if(range < 200000, 'fine', error('too late')) FROM range(300000)",
                    "save",
                    true)))
        .contains("too late");
  }

  @Test
  void anEndlessQueryIsStoppedByTheTimeOrByTheUser() {
    String endless = "SELECT sum(hash(range)) FROM range(1e15::BIGINT)";
    BoundedQuery query = new BoundedQuery(endless, 10, 10, Duration.ofMillis(200));

    assertThatThrownBy(() -> APP.app().library().reading(db -> query.run(db, all -> {}, row -> {})))
        .hasMessage("the query was stopped after 0.2 s");

    TestApp.Answer started = APP.post("/app/sql", Map.of("query", endless));
    APP.post("/app/tasks/" + started.ok().get("id").asText() + "/cancel", Map.of());
    assertThat(APP.ended(started).get("state").asText()).isEqualTo("cancelled");
  }
}
