package dev.postgame.bench;

import static dev.postgame.bench.Benchmark.EVENTS;
import static dev.postgame.bench.Benchmark.java;
import static dev.postgame.bench.Benchmark.postgame;
import static dev.postgame.bench.Benchmark.print;
import static dev.postgame.bench.Benchmark.twoPlaces;
import static dev.postgame.bench.Timing.trial;

import dev.postgame.bench.Timing.Trial;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Times the reading of logs, by {@code analyze} and {@code import}, beside DuckDB and the release.
 */
record LogBenchmark(Data data) {
  private static final String QUERY =
      """
      select player, count(*) filter(type='kill'), count(*) filter(type='shot'), count(*) filter(type='hit'),
        sum(damage), avg(x), avg(y), max(t)
      from read_ndjson(%s, columns={t:'BIGINT', type:'VARCHAR', player:'VARCHAR', target:'VARCHAR',
        x:'DOUBLE', y:'DOUBLE', damage:'DOUBLE'}) group by 1
      """;
  private static final String LOAD =
      """
      attach %s as loaded;
      create table loaded.events as from read_ndjson(%s, columns={t:'BIGINT', type:'VARCHAR',
        player:'VARCHAR', target:'VARCHAR', weapon:'VARCHAR', x:'DOUBLE', y:'DOUBLE',
        target_x:'DOUBLE', target_y:'DOUBLE', damage:'DOUBLE'})
      """;
  private static final boolean HAS_SHELL =
      Stream.of(System.getenv("PATH").split(File.pathSeparator))
          .anyMatch(folder -> Files.isExecutable(Path.of(folder, "duckdb")));
  private static final String DUCKDB =
      HAS_SHELL ? "DuckDB's shell" : "DuckDB through JDBC (slower to start than its shell)";

  void replay() throws IOException, InterruptedException {
    Path file = data.replay(EVENTS);
    Path foreign = data.foreignReplay(EVENTS);
    List<Timing> times =
        besideDuckDb(
            file,
            7,
            "",
            trial(java(JacksonBaseline.class, file.toString())),
            trial(postgame("analyze", foreign, "--json")));
    print("Jackson, parsing only", times.get(3), ratio(times.get(3), times.get(0)) + "x DuckDB");
    double perByte =
        times.get(4).seconds()
            / Data.megabytes(foreign)
            / (times.get(1).seconds() / Data.megabytes(file));
    print(
        "The same events in another writer's style",
        times.get(4),
        twoPlaces(perByte) + "x the time a byte");
  }

  void large() throws IOException, InterruptedException {
    besideDuckDb(data.replay(10 * EVENTS), 3, ", ten times the events");
  }

  /**
   * Prints the first three times that it returns: DuckDB's, and those without and with a folder.
   */
  private List<Timing> besideDuckDb(Path file, int runs, String suffix, Trial... others)
      throws IOException, InterruptedException {
    List<Trial> trials = new ArrayList<>();
    trials.add(trial(duckDb(QUERY.formatted(literal(file)))));
    trials.add(trial(postgame("analyze", file, "--json")));
    trials.add(intoNewFolder(postgame("analyze", file, "--json", "-o", out())));
    trials.addAll(List.of(others));
    List<Timing> times = Timing.medians(runs, trials);
    print(
        DUCKDB + ", one query" + suffix,
        times.get(0),
        Math.round(Data.megabytes(file)) + " MB of input");
    print(
        "`analyze --json`" + suffix, times.get(1), ratio(times.get(1), times.get(0)) + "x DuckDB");
    print(
        "`analyze --json -o`" + suffix,
        times.get(2),
        ratio(times.get(2), times.get(0)) + "x DuckDB");
    return times;
  }

  void matches() throws IOException, InterruptedException {
    Path real = Data.CORPUS.resolve("replay/cs2-mirage.jsonl");
    Path one = Files.exists(real) ? real : Path.of("examples/replay/harbor.jsonl");
    Path release = data.release();
    List<Timing> times =
        Timing.medians(
            15,
            List.of(
                trial(postgame("analyze", one)),
                trial(run(release, "analyze", one)),
                intoNewFolder(postgame("analyze", one, "-o", out())),
                intoNewFolder(run(release, "analyze", one, "-o", out()))));
    print(
        "One match (" + one.getFileName() + "), as text",
        times.get(0),
        ratio(times.get(0), times.get(1)) + "x the time of " + Data.RELEASE);
    print(
        "The same with `-o`",
        times.get(2),
        ratio(times.get(2), times.get(3)) + "x the time of " + Data.RELEASE);
    for (int count : List.of(200, 2000)) {
      Timing time = median(trial(postgame("analyze", data.matches(0, count), "--json")));
      print(
          count + " matches of 5,000 events",
          time,
          twoPlaces(time.cpuSeconds() / time.seconds()) + " cores busy");
    }
  }

  void games() throws IOException, InterruptedException {
    if (!Files.exists(Data.CORPUS)) {
      System.out.println("| Other games | | | skipped: there is no " + Data.CORPUS + " |");
      return;
    }
    Path release = data.release();
    for (Path logs :
        List.of(
            data.copies("eve/single", ".txt", 250),
            data.copies("cs2", ".log", 400),
            data.copies("tf2", ".log", 170),
            data.copies("robocup/controller", ".yaml", 20))) {
      List<Timing> times =
          Timing.medians(
              3,
              List.of(
                  trial(postgame("analyze", logs, "--json")),
                  trial(run(release, "analyze", logs, "--json"))));
      double megabytes = Data.megabytes(logs);
      print(
          logs.getFileName() + ", " + Math.round(megabytes) + " MB",
          times.get(0),
          Math.round(megabytes / times.get(0).seconds())
              + " MB/s, "
              + ratio(times.get(1), times.get(0))
              + "x the speed of "
              + Data.RELEASE);
    }
  }

  void importing() throws IOException, InterruptedException {
    Path file = data.replay(EVENTS);
    Path db = data.folder().resolve("library.duckdb");
    List<Timing> times =
        Timing.medians(
            3,
            List.of(
                () -> {
                  Files.deleteIfExists(db);
                  return Timing.of(duckDb(LOAD.formatted(literal(db), literal(file))));
                },
                importInto(null, db, file)));
    print(DUCKDB + ", loading ten columns", times.get(0), "");
    print(
        "`import` of one match, 512 MB heap",
        times.get(1),
        ratio(times.get(1), times.get(0)) + "x DuckDB");
  }

  void library() throws IOException, InterruptedException {
    Path db = data.folder().resolve("library.duckdb");
    Path small = data.folder().resolve("small.duckdb");
    Path large = data.folder().resolve("large.duckdb");
    importInto(null, small, data.matches(0, 200)).run();
    Timing many = importInto(null, large, data.matches(0, 2000)).run();
    print(
        "`import` of 2,000 matches, 512 MB heap",
        many,
        Math.round(2000 * 5000 / many.seconds()) + " events/s");
    print("The same again, unchanged", median(importInto(large, db, data.matches(0, 2000))), "");
    Timing intoSmall = median(importInto(small, db, data.matches(5000, 200)));
    Timing intoLarge = median(importInto(large, db, data.matches(5000, 200)));
    print(
        "200 more, into a library of 2,000",
        intoLarge,
        ratio(intoLarge, intoSmall) + "x the time into one of 200");
  }

  /** Imports into a fresh copy of a library, or into a new one if that is null. */
  private static Trial importInto(Path before, Path db, Path logs) {
    ProcessBuilder command = postgame("import", logs, "--db", db);
    command.environment().put("POSTGAME_OPTS", "-Xmx512m");
    return () -> {
      Files.deleteIfExists(db);
      if (before != null) {
        Files.copy(before, db);
      }
      return Timing.of(command);
    };
  }

  /** A folder that has the match already would spare the command its writing. */
  private Trial intoNewFolder(ProcessBuilder command) {
    return () -> {
      FileUtils.deleteDirectory(out().toFile());
      return Timing.of(command);
    };
  }

  private Path out() {
    return data.folder().resolve("out");
  }

  private static Timing median(Trial trial) throws IOException, InterruptedException {
    return Timing.medians(3, List.of(trial)).get(0);
  }

  private static ProcessBuilder run(Path launcher, Object... args) {
    ProcessBuilder command = postgame(args);
    List<String> words = new ArrayList<>(command.command());
    words.set(0, launcher.toString());
    return command.command(words);
  }

  private static ProcessBuilder duckDb(String sql) {
    return HAS_SHELL ? new ProcessBuilder("duckdb", "-c", sql) : java(DuckDbBaseline.class, sql);
  }

  private static String literal(Path file) {
    return "'" + file.toString().replace("'", "''") + "'";
  }

  private static String ratio(Timing time, Timing other) {
    return twoPlaces(time.seconds() / other.seconds());
  }
}
