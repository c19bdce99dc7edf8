package dev.postgame.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.StandaloneCluster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Submits the jar itself to a master with two workers, which have only Spark's own libraries. */
class ClusterTest {
  private static final int MATCHES = 500;

  @TempDir Path folder;

  @Test
  @Timeout(value = 20, unit = TimeUnit.MINUTES)
  void givesTheTablesOfImportThoughAnExecutorIsKilled() throws Exception {
    Path logs = logsOfEveryKind();
    Path plugins = Files.createDirectory(folder.resolve("plugins"));
    Path plugin =
        Files.copy(Corpus.project("example-game/target/kart.jar"), plugins.resolve("kart.jar"));
    Path output = folder.resolve("output");
    Path printed = folder.resolve("printed.txt");

    try (StandaloneCluster cluster =
        new StandaloneCluster(Corpus.project(""), folder.resolve("cluster"))) {
      cluster.addWorker();
      cluster.addWorker();
      Process run =
          cluster.start(
              cluster
                  .submit(
                      "-XX:+UseSerialGC -XX:TieredStopAtLevel=1",
                      logs,
                      "-o",
                      output,
                      "--jars",
                      plugin)
                  .redirectErrorStream(true)
                  .redirectOutput(printed.toFile()));
      while (run.isAlive() && !hasBegunAPart(output)) {
        run.waitFor(10, TimeUnit.MILLISECONDS);
      }
      List<ProcessHandle> executors = cluster.executors();
      executors.stream().findFirst().ifPresent(ProcessHandle::destroyForcibly);
      int status = run.waitFor();

      assertThat(Files.readString(printed))
          .contains("Lost executor", " added, 0 replaced, 1 failed");
      assertThat(executors).hasSize(2);
      assertThat(status).isOne();
    }

    Path library = folder.resolve("library.duckdb");
    Path exported = folder.resolve("exported");
    String imported = runJar(plugins, "import", logs, "--db", library);
    Tables.postgame("export", "--db", library, "-o", exported);
    assertThat(Files.readString(printed))
        .contains(imported.substring(0, imported.indexOf("added")));
    Tables.assertEqual(output, exported);
    assertThat(Tables.query(output, "SELECT DISTINCT game FROM matches")).hasSize(8);
    assertThat(Tables.query(output, "SELECT file FROM problems WHERE match_key IS NULL"))
        .containsExactly("many/bad.jsonl");
    assertThat(Tables.postgame("standings", "--db", output, "--json"))
        .isEqualTo(Tables.postgame("standings", "--db", library, "--json"));
  }

  private Path logsOfEveryKind() throws IOException {
    Path logs = folder.resolve("logs");
    FileUtils.copyDirectory(Corpus.examples().toFile(), logs.toFile());
    FileUtils.copyDirectory(
        Corpus.project("example-game/logs").toFile(), logs.resolve("kart").toFile());
    Files.writeString(
        logs.resolve("telemetry/mapping.yaml"),
        Tables.postgame("mapping", logs.resolve("telemetry")));
    for (int seed = 1; seed <= MATCHES; seed++) {
      Tables.writeMatch(logs.resolve("many/" + seed % 3 + "/" + seed + ".jsonl"), seed, 1000);
    }
    Files.writeString(logs.resolve("many/bad.jsonl"), "no JSON\n");
    Files.writeString(logs.resolve("corrections.yaml"), "players: {p1: {name: Anvil}}\n");
    // It comes last, so that another task has the original.
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(logs.resolve("z.zip")))) {
      zip.putNextEntry(new ZipEntry("copy.jsonl"));
      Files.copy(logs.resolve("many/0/3.jsonl"), zip);
      zip.putNextEntry(new ZipEntry("né.jsonl"));
      zip.write(Tables.postgame("generate", "--seed", 0, "--events", 300).getBytes(UTF_8));
    }
    return logs;
  }

  private static boolean hasBegunAPart(Path output) {
    File[] runs = output.resolve("_postgame/staging").toFile().listFiles();
    return runs != null
        && Stream.of(runs)
            .flatMap(run -> Stream.ofNullable(run.list()).flatMap(Stream::of))
            .anyMatch(name -> name.startsWith("events-"));
  }

  /** Only the jar has the version that the tables record. */
  private static String runJar(Path plugins, Object... args) throws IOException {
    Stream<Object> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-XX:TieredStopAtLevel=1",
            "-Dpostgame.plugins=" + plugins,
            "-jar",
            Corpus.project("app/target/postgame.jar"));
    Process process =
        new ProcessBuilder(Stream.concat(java, Stream.of(args)).map(String::valueOf).toList())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}
