package dev.postgame.spark;

import static dev.postgame.spark.Tables.postgame;
import static dev.postgame.spark.Tables.query;
import static dev.postgame.spark.Tables.writeMatch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.postgame.Corpus;
import dev.postgame.spark.parts.OutputFolder;
import dev.postgame.spark.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgameSparkTest {
  private static final int WHOLE = 1000;
  private static SparkSession spark;

  @TempDir Path folder;
  Path logs;
  Path output;

  @BeforeAll
  static void start() {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.hadoop.fs.faulty.impl", FaultyStore.class.getName())
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.stop();
  }

  @BeforeEach
  void name() throws IOException {
    FaultyStore.refused = "";
    logs = Files.createDirectory(folder.resolve("the logs"));
    output = logs.resolveSibling("output");
  }

  @Test
  void laterRunsAddWhatIsNewAsImportDoes() throws Exception {
    writeMatch(logs.resolve("a:1.jsonl"), 1, WHOLE);
    writeMatch(logs.resolve("growing.jsonl"), 2, 100);
    writeMatch(logs.resolve("latest.jsonl"), 3, WHOLE);
    FileUtils.copyDirectory(Corpus.project("examples/eve").toFile(), logs.resolve("eve").toFile());
    Path late = Files.move(logs.resolve("eve/Example Delta.txt"), folder.resolve("late.txt"));
    assertAsImport();

    List<Path> written = files();
    assertThat(add(logs, "-o", output).added()).isZero();
    assertThat(files()).isEqualTo(written);

    writeMatch(logs.resolve("copy.jsonl"), 1, WHOLE);
    writeMatch(logs.resolve("growing.jsonl"), 2, WHOLE);
    writeMatch(logs.resolve("latest.jsonl"), 4, WHOLE);
    Files.move(late, logs.resolve("eve/Example Delta.txt"));
    Files.copy(Corpus.project("examples/server/tf2.log"), logs.resolve("tf2.log"));
    Files.writeString(logs.resolve("corrections.yaml"), "players: {p1: {name: Anvil}}\n");
    assertAsImport();

    assertAsImport("--assist-ms", "100");
    assertThat(
            PostgameSpark.table(spark, output.toString(), "events")
                .join(PostgameSpark.table(spark, output.toString(), "matches"), "match_key")
                .where("game = 'replay'")
                .count())
        .hasToString(
            query(
                    output,
                    "SELECT count(*) FROM events JOIN matches USING (match_key) WHERE game = 'replay'")
                .get(0));
  }

  @Test
  void aCopyInAnotherPartGoesWithTheMatchThatIsReplaced() throws Exception {
    writeMatch(logs.resolve("growing.jsonl"), 1, 100);
    assertAsImport();
    writeMatch(logs.resolve("copy.jsonl"), 1, 100);
    assertAsImport();
    writeMatch(logs.resolve("growing.jsonl"), 1, WHOLE);
    assertAsImport();
  }

  @Test
  void everyBadFileIsListedUntilItIsMendedOrDeleted() throws IOException {
    writeMatch(logs.resolve("good.jsonl"), 1, WHOLE);
    for (int i = 0; i < 120; i++) {
      Files.writeString(
          logs.resolve(i + ".jsonl"), "{\"type\":\"header\",\"version\":\"\\ud800\\u0000'\"}\n");
    }
    String failures = "SELECT count(*) FROM problems WHERE match_key IS NULL";
    assertThat(add(logs, "-o", output).failed()).isEqualTo(120);
    assertThat(query(output, failures)).containsExactly("120");

    writeMatch(logs.resolve("0.jsonl"), 2, WHOLE);
    Files.delete(logs.resolve("1.jsonl"));
    assertThat(add(logs, "-o", output).added()).isOne();
    assertThat(query(output, failures)).containsExactly("118");
  }

  @Test
  void aRunThatDiesShowsNothingAndTheNextClearsUp() throws IOException {
    String[] args = {"faulty:" + logs, "-o", "faulty:" + output};
    String counts =
        "SELECT count(DISTINCT match_key) FROM events UNION ALL SELECT count(*) FROM matches";
    writeMatch(logs.resolve("1.jsonl"), 1, WHOLE);
    writeMatch(logs.resolve("2.jsonl"), 2, WHOLE);
    FaultyStore.refused = ".*/2.jsonl";
    assertThat(PostgameSpark.add(spark, args).problems().listed())
        .singleElement()
        .asString()
        .contains("2.jsonl", "the store is down");

    FaultyStore.refused = ".*/matches.parquet/000002-.*";
    assertThatThrownBy(() -> PostgameSpark.add(spark, args)).hasMessageContaining("store is down");
    assertThat(output.resolve("events.parquet").toFile().list()).hasSize(3);
    assertThat(query(output, counts)).containsExactly("1", "1");

    FaultyStore.refused = "";
    assertThat(PostgameSpark.add(spark, args).added()).isOne();
    assertThat(output.resolve("events.parquet").toFile().list()).hasSize(3);
    assertThat(query(output, counts)).containsExactly("2", "2");
    assertThat(query(output, "SELECT path FROM files ORDER BY path"))
        .containsExactly("faulty:" + logs + "/1.jsonl", "faulty:" + logs + "/2.jsonl");
  }

  @Test
  void aSplitMappingReadsOnlyTheFolderThatChanged() throws IOException {
    for (String server : List.of("a", "b")) {
      Files.writeString(
          Files.createDirectory(logs.resolve(server)).resolve("log.csv"),
          "id,t,what,who,whom\n" + server + ",1,Killed,ann,bob\n");
    }
    Path mapping =
        Files.writeString(
            folder.resolve("m.yaml"),
            "{game: duel, match: id, time: t, type: what, player: who, target: whom, events: {Killed: kill}}");
    add(logs, "-o", output, "--mapping", mapping, "--split", "folder");
    Files.writeString(logs.resolve("b/more.csv"), "id,t,what,who,whom\nb,2,Killed,bob,ann\n");
    Path untouched = logs.resolve("a/log.csv");
    FileTime time = Files.getLastModifiedTime(untouched);
    Files.write(untouched, new byte[(int) Files.size(untouched)]);
    Files.setLastModifiedTime(untouched, time);

    assertThat(add(logs, "-o", output, "--mapping", mapping, "--split", "folder"))
        .extracting("added", "replaced", "failed")
        .containsExactly(0L, 1L, 0L);
    assertThat(
            query(
                output,
                "SELECT id, count(*) FROM matches JOIN events USING (match_key) WHERE type = 'kill' GROUP BY id ORDER BY id"))
        .containsExactly("a,1", "b,2");
  }

  @Test
  void aTaskWithNoFileOfTheGivenGamePassesOverTheOthers() throws IOException {
    writeMatch(logs.resolve("1.jsonl"), 1, WHOLE);
    Path others = Corpus.project("examples/server");
    assertThat(add(logs, others, "-o", output, "--game", "replay").problems().counts())
        .containsEntry("passed-over", 2L)
        .doesNotContainKey("bad-header");
  }

  @Test
  void refusesWhatIsNotItsOwn() throws IOException {
    Store store = new Store(spark.sparkContext().hadoopConfiguration());
    writeMatch(logs.resolve("1.jsonl"), 1, WHOLE);
    add(logs, "-o", output);
    OutputFolder first = OutputFolder.begin(store, store.resolve(output.toString()));
    OutputFolder.begin(store, first.root());
    assertThatThrownBy(
            () -> first.publish(List.of(), JavaSparkContext.fromSparkContext(spark.sparkContext())))
        .hasMessageContaining("another run began");
    assertThat(query(output, "SELECT id FROM matches")).hasSize(1);

    Files.createFile(logs.resolve("matches.parquet"));
    assertThatThrownBy(() -> add(logs, "-o", logs)).hasMessageContaining("tables from elsewhere");
    assertThatThrownBy(() -> add(logs.resolve("none"), "-o", output))
        .hasMessageContaining("no such file");
  }

  private void assertAsImport(String... flags) throws IOException, SQLException {
    Path library = folder.resolve("library.duckdb");
    Path exported = folder.resolve("exported");
    String imported =
        postgame(
            Stream.concat(Stream.of("import", logs, "--db", library), Stream.of(flags)).toArray());
    postgame("export", "--db", library, "-o", exported);
    PostgameSpark.Result result =
        add(Stream.concat(Stream.of(logs, "-o", output), Stream.of(flags)).toArray());
    assertThat(imported).startsWith(result.added() + " added, " + result.replaced() + " replaced");
    Tables.assertEqual(output, exported);
  }

  private static PostgameSpark.Result add(Object... args) throws IOException {
    return PostgameSpark.add(spark, Stream.of(args).map(String::valueOf).toArray(String[]::new));
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.walk(output)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
