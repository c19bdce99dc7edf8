package org.example.kart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.Corpus;
import dev.postgame.Postgame;
import dev.postgame.model.Report;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The kart game as its user has it: a jar, beside a Postgame that was built without it. */
class PluginTest {
  private static final Path LOGS = Corpus.project("example-game/logs");
  @TempDir static Path plugins;
  @TempDir Path folder;
  private static String postgame;
  private static Path jar;

  private record Ran(int status, String out, String err) {}

  @BeforeAll
  static void pack() throws Exception {
    Path classes =
        Path.of(KartGame.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    postgame =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(
                entry ->
                    !Path.of(entry).toAbsolutePath().normalize().startsWith(classes.getParent()))
            .collect(Collectors.joining(File.pathSeparator));
    jar = plugins.resolve("kart.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
        Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new JarEntry(classes.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, out);
      }
    }
  }

  private Ran java(Stream<Object> args) throws Exception {
    Path err = folder.resolve("err");
    Stream<Object> java =
        Stream.of(
            Path.of(System.getProperty("java.home"), "bin", "java"), "-XX:TieredStopAtLevel=1");
    Process process =
        new ProcessBuilder(Stream.concat(java, args).map(String::valueOf).toList())
            .redirectError(err.toFile())
            .start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Ran(process.waitFor(), out, Files.readString(err));
  }

  private Ran with(Path pluginFolder, Object... args) throws Exception {
    return java(
        Stream.concat(
            Stream.of(
                "-cp", postgame, "-Dpostgame.plugins=" + pluginFolder, "dev.postgame.cli.Main"),
            Stream.of(args)));
  }

  private String ok(Object... args) throws Exception {
    Ran run = with(plugins, args);
    assertThat(run.status).as(run.err).isZero();
    return run.out;
  }

  @Test
  void withoutItsJarTheGameIsUnknown() throws Exception {
    assertThat(with(folder, "analyze", LOGS.resolve("heat-1.log")).err).contains("[unrecognised]");
  }

  @Test
  void everyCommandThatReadsLogsWorksOnIt() throws Exception {
    Path heat = LOGS.resolve("heat-1.log");
    assertThat(ok("analyze", heat, "--format", "csv"))
        .isEqualTo(
            """
    match,id,name,team,laps,coins,coins_per_lap
    heat-1,kart1,kart1,red,2,3,1.5
    heat-1,kart2,kart2,blue,2,1,0.5
    heat-1,kart3,kart3,red,1,0,0
    """);
    assertThat(ok("analyze", heat, "--format", "csv", "--table", "teams", "--kart-laps", 1))
        .endsWith("heat-1,red,red,2,3,3\nheat-1,blue,blue,1,2,1\n");
    assertThat(ok("analyze", LOGS, "--summary", "--format", "csv", "--table", "records"))
        .endsWith("kart,oval,7200\n");
    assertThat(ok("analyze", LOGS, "--json", "--anonymize"))
        .contains("Player 1 finishes")
        .doesNotContain("kart1");
    assertThat(ok("analyze", "--help")).contains("For kart:", "--kart-laps");
    assertThat(ok("matches", LOGS)).contains("kart, oval, 0:16, won by red", "2 matches");
    assertThat(ok("validate", LOGS, "--game", "kart")).isEmpty();
    assertThat(ok("events", heat, "--type", "coin", "--json")).hasLineCount(4);
    assertThat(ok("state", heat, "--at", "2s", "--json"))
        .contains(
            "\"id\":\"kart1\",\"name\":\"kart1\",\"team\":\"red\",\"alive\":true,\"health\":null,\"x\":50,\"y\":52");
  }

  @Test
  void theLibraryStoresItAndDrawsItsPagesAgain() throws Exception {
    Path db = folder.resolve("races.duckdb");
    assertThat(ok("import", LOGS, "--db", db)).startsWith("2 added");
    assertThat(
            ok(
                "query",
                "SELECT kart_coins, kart_coins_per_lap, (SELECT min(lap_ms) FROM kart_laps), (SELECT sum(score) FROM teams) FROM careers WHERE player = 'kart1'",
                "--db",
                db,
                "--format",
                "csv"))
        .endsWith("\n4,1,7200,4\n");
    ok("analyze", LOGS, "-o", folder.resolve("logs"));
    ok("site", "--db", db, "-o", folder.resolve("library"));
    for (String file :
        List.of(
            "index.html",
            "heat-1/report.html",
            "heat-1/laps.csv",
            "heat-2/heatmaps/presence.png")) {
      assertThat(folder.resolve("library/" + file))
          .hasSameBinaryContentAs(folder.resolve("logs/" + file));
    }
    Ran without = with(folder, "site", "--db", db, "-o", folder.resolve("bare"));
    assertThat(without.err).doesNotContain("error", "warning");
    assertThat(folder.resolve("bare/index.html")).content().contains("kart1", "coins_per_lap");
    assertThat(folder.resolve("bare/heat-1/report.html"))
        .hasSameBinaryContentAs(folder.resolve("logs/heat-1/report.html"));
  }

  @Test
  void aJarThatIsNoPluginIsNamedAndTheRestGoOn() throws Exception {
    Files.copy(jar, folder.resolve("a.jar"));
    Files.copy(jar, folder.resolve("b.jar"));
    Files.writeString(folder.resolve("c.jar"), "not a jar");
    Ran run = with(folder, "matches", LOGS);
    assertThat(run.status).isEqualTo(1);
    assertThat(run.out).contains("2 matches");
    assertThat(run.err)
        .containsPattern("b.jar: error: .*already is a game with the id kart")
        .containsPattern("c.jar: error: .*no new game");
  }

  @Test
  void aJavaProgramFindsItOnTheClassPathAndOnTheModulePath() throws Exception {
    assertThat(Postgame.create().analyze(LOGS).reports())
        .extracting(Report::winner)
        .containsExactly("red", "blue");
    Path program =
        Files.writeString(
            folder.resolve("Count.java"),
            """
    class Count {
      public static void main(String[] args) {
        System.out.print(dev.postgame.Postgame.class.getModule() + " ");
        System.out.print(dev.postgame.Postgame.create().analyze(java.nio.file.Path.of(args[0])).reports().size());
      }
    }""");
    String modules =
        Stream.concat(
                Stream.of(jar.toString()),
                Stream.of(postgame.split(File.pathSeparator))
                    .filter(
                        entry ->
                            entry.matches(
                                ".*([/\\\\]core[/\\\\]target|postgame-core|jspecify|jackson-core|zstd|protobuf|fastcsv|commons-|jline|snakeyaml|hipparchus|tukaani).*")))
            .collect(Collectors.joining(File.pathSeparator));
    Ran run =
        java(Stream.of("--module-path", modules, "--add-modules", "dev.postgame", program, LOGS));
    assertThat(run.out).as(run.err).isEqualTo("module dev.postgame 2");
  }
}
