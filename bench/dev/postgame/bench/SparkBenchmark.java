package dev.postgame.bench;

import static dev.postgame.bench.Benchmark.postgame;
import static dev.postgame.bench.Benchmark.print;
import static dev.postgame.bench.Benchmark.twoPlaces;

import dev.postgame.StandaloneCluster;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FileUtils;

/**
 * Times Spark on one worker and on two, each held to a core of its own by {@code taskset}. A rate
 * is that of the matches by which the large run exceeds the small one, so start-up is not in it.
 */
final class SparkBenchmark {
  private static final int FEW = 2000;
  private static final int MANY = 20_000;
  private static final int EVENTS = 500;
  private static final double MILLION_A_DAY = 1e6 / (24 * 60 * 60);

  /**
   * The heap starts small, or its size would only show how long garbage has been left to pile up.
   */
  private static final String EXECUTOR_JAVA = "-XX:+UseSerialGC -Xms64m -Xmn32m";

  private final Path few;
  private final Path many;
  private final Path scratch;

  SparkBenchmark(Data data) throws IOException {
    this.few = data.matches(0, FEW, EVENTS);
    this.many = data.matches(0, MANY, EVENTS);
    this.scratch = data.folder().resolve("spark");
  }

  void run() throws IOException, InterruptedException {
    // This builds the jar, and fetches Spark.
    Timing.of(new ProcessBuilder("spark/run", "--help"));
    FileUtils.deleteDirectory(scratch.toFile());
    Files.createDirectories(scratch);
    Timing small = Timing.of(postgame("import", few, "--db", scratch.resolve("few.duckdb")));
    Timing large = Timing.of(postgame("import", many, "--db", scratch.resolve("many.duckdb")));
    print("`import` of 20,000 matches of 500 events", large, perSecond(rate(small, large)));
    try (StandaloneCluster cluster = new StandaloneCluster(Path.of(""), scratch)) {
      cluster.addWorker("taskset", "-c", "0");
      double one = onCluster(cluster, "one worker");
      cluster.addWorker("taskset", "-c", "1");
      double two = onCluster(cluster, "two workers");
      System.out.printf(
          "| The second worker | | | %sx; %s cores for a million matches a day |%n",
          twoPlaces(two / one), twoPlaces(MILLION_A_DAY / (two / 2)));
    }
    FileUtils.deleteDirectory(scratch.toFile());
  }

  /** Returns the matches a second. */
  private double onCluster(StandaloneCluster cluster, String workers)
      throws IOException, InterruptedException {
    Timing small = submit(cluster, few);
    Timing large = submit(cluster, many);
    print("Spark, " + workers + ", 2,000 matches", small, "");
    print(
        "Spark, " + workers + ", 20,000 matches",
        large,
        "%s; %sx the memory; %s ms of executors' processor time a match"
            .formatted(
                perSecond(rate(small, large)),
                twoPlaces(large.peakMegabytes() / small.peakMegabytes()),
                twoPlaces(1000 * (large.cpuSeconds() - small.cpuSeconds()) / (MANY - FEW))));
    return rate(small, large);
  }

  private Timing submit(StandaloneCluster cluster, Path logs)
      throws IOException, InterruptedException {
    Path output = Files.createTempDirectory(scratch, "output");
    List<ProcessHandle> ofLastRun = cluster.executors();
    return Timing.of(
        cluster.submit(EXECUTOR_JAVA, "--conf", "spark.executor.memory=512m", logs, "-o", output),
        process -> cluster.executors().stream().filter(each -> !ofLastRun.contains(each)).toList());
  }

  private static double rate(Timing small, Timing large) {
    return (MANY - FEW) / (large.seconds() - small.seconds());
  }

  private static String perSecond(double rate) {
    return String.format(Locale.ROOT, "%.0f matches/s", rate);
  }
}
