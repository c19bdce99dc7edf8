package dev.postgame.bench;

import static dev.postgame.bench.Benchmark.EVENTS;
import static dev.postgame.bench.Benchmark.postgame;
import static dev.postgame.bench.Benchmark.print;
import static dev.postgame.bench.Benchmark.twoPlaces;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times a game's own telemetry, read through a mapping. */
final class MappingBenchmark {
  private static final int RUNS = 3;

  private final Data data;

  MappingBenchmark(Data data) {
    this.data = data;
  }

  void run() throws IOException, InterruptedException {
    Path tournament =
        Data.CORPUS.resolve("telemetry/cod-cwl/structured-2018-01-14-neworleans.tar.gz");
    if (Files.exists(tournament)) {
      print(
          "A tournament of 280 games, through a mapping",
          medians(analyze(tournament, "cod-cwl")).get(0),
          "");
    } else {
      System.out.println("| A tournament | | | skipped: there is no " + Data.CORPUS + " |");
    }
    table("csv");
    table("parquet");
  }

  private void table(String format) throws IOException, InterruptedException {
    Path file = data.table(EVENTS, format);
    String sort = "FROM '" + file.toString().replace("'", "''") + "' ORDER BY match_id, t";
    List<Timing> times =
        medians(
            Benchmark.java(DuckDbBaseline.class, sort),
            Benchmark.java(DuckDbReadingBaseline.class, sort),
            analyze(file, "bench/table.yaml"),
            analyze(data.table(EVENTS / 10, format), "bench/table.yaml"));
    double seconds = times.get(2).seconds();
    print("DuckDB sorts 10 million rows of " + format, times.get(0), "");
    print("DuckDB sorts them, and Java reads every value", times.get(1), "");
    print(
        "`analyze --json` through a mapping",
        times.get(2),
        "%sx the first, %sx the second, %sx the time of a tenth"
            .formatted(
                twoPlaces(seconds / times.get(0).seconds()),
                twoPlaces(seconds / times.get(1).seconds()),
                twoPlaces(seconds / times.get(3).seconds())));
  }

  private static ProcessBuilder analyze(Path logs, String mapping) {
    return postgame("analyze", logs, "--mapping", mapping, "--json");
  }

  private static List<Timing> medians(ProcessBuilder... commands)
      throws IOException, InterruptedException {
    return Timing.medians(RUNS, Stream.of(commands).map(Timing::trial).toList());
  }
}
