package dev.postgame.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes, and prints the table in docs/performance.md. */
public final class Benchmark {
  private static final long EVENTS = 10_000_000;
  private static final String QUERY =
      """
      select player, count(*) filter(type='kill'), count(*) filter(type='shot'), count(*) filter(type='hit'),
        sum(damage), avg(x), avg(y), max(t)
      from read_ndjson('FILE', columns={t:'BIGINT', type:'VARCHAR', player:'VARCHAR', target:'VARCHAR',
        x:'DOUBLE', y:'DOUBLE', damage:'DOUBLE'}) group by 1
      """;

  private final Data data;
  private final Path out;

  private Benchmark(Path folder) {
    this.data = new Data(folder);
    this.out = folder.resolve("out");
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Benchmark benchmark = new Benchmark(Path.of(args[0]));
    System.out.println(
        "Java "
            + Runtime.version()
            + ", "
            + Runtime.getRuntime().availableProcessors()
            + " cores\n\n| Case | Time | Peak memory | Result |\n|---|---:|---:|---|");
    for (String part :
        args.length > 1
            ? List.of(args).subList(1, args.length)
            : List.of(
                "replay",
                "large",
                "matches",
                "games",
                "library",
                "standings",
                "site",
                "compare",
                "mapping")) {
      switch (part) {
        case "replay" -> benchmark.replay();
        case "large" -> benchmark.large();
        case "matches" -> benchmark.matches();
        case "games" -> benchmark.games();
        case "library" -> benchmark.library();
        case "compare" -> benchmark.compare();
        case "mapping" -> benchmark.mapping();
        case "standings" -> benchmark.standings();
        case "site" -> new SiteBenchmark(benchmark.data).run();
        default -> throw new IllegalArgumentException("there is no part " + part);
      }
    }
  }

  private void replay() throws IOException, InterruptedException {
    Path file = data.replay(EVENTS);
    Path foreign = data.foreignReplay(EVENTS);
    String query = QUERY.replace("FILE", file.toString().replace("'", "''"));
    boolean shell =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .anyMatch(folder -> Files.isExecutable(Path.of(folder, "duckdb")));
    List<Timing> times =
        Timing.medians(
            List.of(
                shell
                    ? new ProcessBuilder("duckdb", "-c", query)
                    : java(DuckDbBaseline.class, query),
                java(JacksonBaseline.class, file.toString()),
                postgame("analyze", file, "--json"),
                postgame("analyze", file, "--json", "-o", out),
                postgame("analyze", foreign, "--json")));
    double duckDb = times.get(0).seconds();
    print(
        shell
            ? "DuckDB's shell, one query"
            : "DuckDB through JDBC (slower to start than its shell), one query",
        times.get(0),
        Math.round(Data.megabytes(file)) + " MB of input");
    print(
        "Jackson, parsing only",
        times.get(1),
        twoPlaces(times.get(1).seconds() / duckDb) + "x DuckDB");
    print(
        "`analyze --json`", times.get(2), twoPlaces(times.get(2).seconds() / duckDb) + "x DuckDB");
    print(
        "`analyze --json -o`",
        times.get(3),
        twoPlaces(times.get(3).seconds() / duckDb) + "x DuckDB");
    double perByte =
        times.get(4).seconds()
            / Data.megabytes(foreign)
            / (times.get(2).seconds() / Data.megabytes(file));
    print(
        "The same events in another writer's style",
        times.get(4),
        twoPlaces(perByte) + "x the time a byte");
  }

  private void large() throws IOException, InterruptedException {
    List<Timing> times =
        Timing.medians(
            List.of(
                postgame("analyze", data.replay(EVENTS), "--json"),
                postgame("analyze", data.replay(10 * EVENTS), "--json")));
    print(
        "Ten times the events",
        times.get(1),
        twoPlaces(times.get(1).seconds() / times.get(0).seconds()) + "x the time");
  }

  private void matches() throws IOException, InterruptedException {
    Path real = Data.CORPUS.resolve("replay/cs2-mirage.jsonl");
    Path one = Files.exists(real) ? real : Path.of("examples/replay/harbor.jsonl");
    List<Timing> single =
        Timing.medians(List.of(postgame("analyze", one), postgame("analyze", one, "-o", out)));
    print("One match (" + one.getFileName() + "), as text", single.get(0), "");
    print("The same with `-o`", single.get(1), "");
    for (int count : List.of(200, 2000)) {
      Timing time =
          Timing.medians(List.of(postgame("analyze", data.matches(0, count), "--json"))).get(0);
      print(
          count + " matches of 5,000 events",
          time,
          twoPlaces(time.cpuSeconds() / time.seconds()) + " cores busy");
    }
  }

  private void games() throws IOException, InterruptedException {
    if (!Files.exists(Data.CORPUS)) {
      System.out.println("| Other games | | | skipped: there is no " + Data.CORPUS + " |");
      return;
    }
    for (Path logs :
        List.of(
            data.copies("eve/single", ".txt", 250),
            data.copies("cs2", ".log", 400),
            data.copies("tf2", ".log", 170),
            data.copies("robocup/controller", ".yaml", 20))) {
      Timing time = Timing.medians(List.of(postgame("analyze", logs, "--json"))).get(0);
      print(
          logs.getFileName() + ", " + Math.round(Data.megabytes(logs)) + " MB",
          time,
          Math.round(Data.megabytes(logs) / time.seconds()) + " MB/s");
    }
  }

  private void mapping() throws IOException, InterruptedException {
    Path tournament =
        Data.CORPUS.resolve("telemetry/cod-cwl/structured-2018-01-14-neworleans.tar.gz");
    if (Files.exists(tournament)) {
      Timing time =
          Timing.medians(List.of(postgame("analyze", tournament, "--mapping", "cod-cwl", "--json")))
              .get(0);
      print("A tournament of 280 games, through a mapping", time, "");
    } else {
      System.out.println("| A tournament | | | skipped: there is no " + Data.CORPUS + " |");
    }
    for (String format : List.of("csv", "parquet")) {
      Path file = data.table(EVENTS, format);
      String sort = "FROM '" + file.toString().replace("'", "''") + "' ORDER BY match_id, t";
      List<Timing> times =
          Timing.medians(
              List.of(
                  java(DuckDbBaseline.class, sort),
                  postgame("analyze", file, "--mapping", "bench/table.yaml", "--json"),
                  postgame(
                      "analyze",
                      data.table(EVENTS / 10, format),
                      "--mapping",
                      "bench/table.yaml",
                      "--json")));
      double seconds = times.get(1).seconds();
      print("DuckDB reading and sorting 10 million rows of " + format, times.get(0), "");
      print(
          "The same through a mapping",
          times.get(1),
          twoPlaces(seconds / times.get(0).seconds())
              + "x DuckDB, "
              + twoPlaces(seconds / times.get(2).seconds())
              + "x the time of a tenth");
    }
  }

  private void library() throws IOException, InterruptedException {
    Path db = data.folder().resolve("library.duckdb");
    Timing whole = importInto(null, db, data.replay(EVENTS));
    print(
        "`import` of one match, 512 MB heap",
        whole,
        Math.round(EVENTS / whole.seconds()) + " events/s");
    Path small = data.folder().resolve("small.duckdb");
    Path large = data.folder().resolve("large.duckdb");
    importInto(null, small, data.matches(0, 200));
    Timing many = importInto(null, large, data.matches(0, 2000));
    print(
        "`import` of 2,000 matches, 512 MB heap",
        many,
        Math.round(2000 * 5000 / many.seconds()) + " events/s");
    print("The same again, unchanged", importInto(large, db, data.matches(0, 2000)), "");
    Timing intoSmall = importInto(small, db, data.matches(5000, 200));
    Timing intoLarge = importInto(large, db, data.matches(5000, 200));
    print(
        "200 more, into a library of 2,000",
        intoLarge,
        twoPlaces(intoLarge.seconds() / intoSmall.seconds()) + "x the time into one of 200");
  }

  private void standings() throws IOException, InterruptedException {
    List<ProcessBuilder> commands = new ArrayList<>();
    for (int count : List.of(10_000, 100_000)) {
      Path db = data.folder().resolve("league-" + count + ".duckdb");
      Timing.of(postgame("import", data.league(count), "--db", db));
      ProcessBuilder command = postgame("standings", "--db", db, "--json");
      command.environment().put("POSTGAME_OPTS", "-Xmx512m");
      commands.add(command);
    }
    List<Timing> times = Timing.medians(commands);
    print("`standings --json` of a library of 10,000 matches, 512 MB heap", times.get(0), "");
    print(
        "Ten times the matches",
        times.get(1),
        twoPlaces(times.get(1).seconds() / times.get(0).seconds()) + "x the time");
  }

  private void compare() throws IOException, InterruptedException {
    int each = 10_000;
    Path db = data.folder().resolve("builds-" + each + ".duckdb");
    if (!Files.exists(db)) {
      Timing.of(postgame("import", data.builds(each), "--db", db));
    }
    ProcessBuilder command = postgame("compare", "--db", db, "--by", "build", "--json");
    command.environment().put("POSTGAME_OPTS", "-Xmx512m");
    print(
        String.format(
            Locale.ROOT, "`compare` of %,d matches a side, from a library, 512 MB heap", each),
        Timing.medians(List.of(command)).get(0),
        "");
  }

  /**
   * Returns the median of three imports, each into a fresh copy of a library, or into a new one if
   * that is null.
   */
  private static Timing importInto(Path before, Path db, Path logs)
      throws IOException, InterruptedException {
    List<Timing> runs = new ArrayList<>();
    for (int run = 0; run < 3; run++) {
      Files.deleteIfExists(db);
      if (before != null) {
        Files.copy(before, db);
      }
      ProcessBuilder command = postgame("import", logs, "--db", db);
      command.environment().put("POSTGAME_OPTS", "-Xmx512m");
      runs.add(Timing.of(command));
    }
    return Timing.median(runs);
  }

  static ProcessBuilder postgame(Object... args) {
    return new ProcessBuilder(
        Stream.concat(Stream.of("./postgame"), Stream.of(args).map(String::valueOf)).toList());
  }

  private static ProcessBuilder java(Class<?> main, String argument) {
    return new ProcessBuilder(
        "java",
        "-XX:+UseSerialGC",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName(),
        argument);
  }

  static String twoPlaces(double value) {
    return String.format(Locale.ROOT, "%.2f", value);
  }

  static void print(String name, Timing time, String result) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f s | %.0f MB | %s |%n",
        name,
        time.seconds(),
        time.peakMegabytes(),
        result);
  }
}
