package dev.postgame.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times a site from a library. The same ten players are in every match, so each new one changes
 * every page but the other matches' reports.
 */
final class SiteBenchmark {
  private static final int EVENTS = 1000;
  private static final int UPDATES = 5;
  private static final int FIRST_NEW_SEED = 1_000_000;

  private final Data data;
  private final int count;
  private final Path db;
  private final Path site;

  SiteBenchmark(Data data) {
    this.data = data;
    this.count = Integer.parseInt(System.getenv().getOrDefault("POSTGAME_BENCH_MATCHES", "10000"));
    this.db = data.folder().resolve("site.duckdb");
    this.site = data.folder().resolve("site");
  }

  void run() throws IOException, InterruptedException {
    Timing tenth = build(count / 10);
    Timing whole = build(count);
    Benchmark.print(
        "`site --db` of %,d matches, 512 MB heap, pictures of 64 pixels".formatted(count),
        whole,
        Benchmark.twoPlaces(whole.seconds() / tenth.seconds()) + "x the time of a tenth");
    List<Timing> fromLibrary = new ArrayList<>();
    for (int i = 0; i < UPDATES; i++) {
      Timing.of(Benchmark.postgame("import", newMatch(i), "--db", db));
      fromLibrary.add(write("site", "--db", db));
    }
    Benchmark.print("The same after one more match", Timing.median(fromLibrary), "");
    List<Timing> fromLog = new ArrayList<>();
    for (int i = 0; i < UPDATES; i++) {
      fromLog.add(
          write("analyze", newMatch(UPDATES + i).resolve(FIRST_NEW_SEED + UPDATES + i + ".jsonl")));
    }
    Benchmark.print("`analyze -o` of one more match into it", Timing.median(fromLog), "");
    openIndex();
  }

  private Path newMatch(int number) throws IOException {
    return data.matches(FIRST_NEW_SEED + number, 1, EVENTS);
  }

  private Timing build(int matches) throws IOException, InterruptedException {
    Files.deleteIfExists(db);
    if (Files.exists(site)) {
      try (Stream<Path> files = Files.walk(site)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    Timing.of(Benchmark.postgame("import", data.matches(0, matches, EVENTS), "--db", db));
    return write("site", "--db", db);
  }

  private Timing write(Object... words) throws IOException, InterruptedException {
    ProcessBuilder command =
        Benchmark.postgame(
            Stream.concat(Stream.of(words), Stream.of("-o", site, "--size", 64)).toArray());
    command.environment().put("POSTGAME_OPTS", "-Xmx512m");
    return Timing.of(command);
  }

  /** The browser prints the page once its scripts have run. */
  private void openIndex() throws IOException, InterruptedException {
    Path empty = Files.writeString(data.folder().resolve("empty.html"), "<!doctype html>");
    List<Timing> times =
        Timing.medians(List.of(chromium(empty), chromium(site.resolve("index.html"))));
    Benchmark.print(
        "Chromium starts and opens its index",
        times.get(1),
        Benchmark.twoPlaces(times.get(1).seconds() - times.get(0).seconds())
            + " s more than for an empty page");
  }

  private static ProcessBuilder chromium(Path page) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-background-networking",
                "--dump-dom",
                page.toUri().toString()));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    return new ProcessBuilder(command);
  }
}
