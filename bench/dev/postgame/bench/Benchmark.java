package dev.postgame.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole processes, and prints the table in docs/performance.md. */
public final class Benchmark {
  static final long EVENTS = 10_000_000;

  private final Data data;

  private Benchmark(Path folder) {
    this.data = new Data(folder);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Benchmark benchmark = new Benchmark(Path.of(args[0]));
    LogBenchmark logs = new LogBenchmark(benchmark.data);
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
                "import",
                "library",
                "standings",
                "site",
                "serve",
                "live",
                "compare",
                "mapping")) {
      switch (part) {
        case "replay" -> logs.replay();
        case "large" -> logs.large();
        case "matches" -> logs.matches();
        case "games" -> logs.games();
        case "import" -> logs.importing();
        case "library" -> logs.library();
        case "compare" -> benchmark.compare();
        case "mapping" -> new MappingBenchmark(benchmark.data).run();
        case "standings" -> benchmark.standings();
        case "bundles" -> new BundleBenchmark(benchmark.data).run();
        case "site" -> new SiteBenchmark(benchmark.data).run();
        case "live" -> new LiveBenchmark(benchmark.data).run();
        case "serve" -> new ServeBenchmark(benchmark.data).run();
        case "spark" -> new SparkBenchmark(benchmark.data).run();
        default -> throw new IllegalArgumentException("there is no part " + part);
      }
    }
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
    List<Timing> times = Timing.medians(3, commands.stream().map(Timing::trial).toList());
    print("`standings --json` of a library of 10,000 matches, 512 MB heap", times.get(0), "");
    print(
        "Ten times the matches",
        times.get(1),
        twoPlaces(times.get(1).seconds() / times.get(0).seconds()) + "x the time");
  }

  private void compare() throws IOException, InterruptedException {
    int each = 10_000;
    Path db = data.folder().resolve("builds-" + each + ".duckdb");
    Timing.of(postgame("import", data.builds(each), "--db", db));
    ProcessBuilder command = postgame("compare", "--db", db, "--by", "build", "--json");
    command.environment().put("POSTGAME_OPTS", "-Xmx512m");
    print(
        String.format(
            Locale.ROOT, "`compare` of %,d matches a side, from a library, 512 MB heap", each),
        Timing.medians(3, List.of(Timing.trial(command))).get(0),
        "");
  }

  static ProcessBuilder postgame(Object... args) {
    return new ProcessBuilder(
        Stream.concat(Stream.of("./postgame"), Stream.of(args).map(String::valueOf)).toList());
  }

  static ProcessBuilder java(Class<?> main, String argument) {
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
