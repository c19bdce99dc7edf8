package dev.postgame.bench;

import dev.postgame.output.json.JsonValue;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times the app's pages for many readers, from the start of a large import until its pages are
 * made. Each reader asks for a page about every second, which is far quicker than anyone reads.
 */
final class ServeBenchmark {
  private static final int READERS = 50;
  private static final int MEAN_PAUSE_MS = 1000;
  private static final int STORED_EVENTS = 1000;
  private static final int IMPORTED_SEED = 1_000_000;

  private final Data data;
  private final int count =
      Integer.parseInt(System.getenv().getOrDefault("POSTGAME_BENCH_MATCHES", "2000"));
  private final Queue<Double> milliseconds = new ConcurrentLinkedQueue<>();
  private final Queue<String> errors = new ConcurrentLinkedQueue<>();
  private AppProcess app;
  private volatile boolean done;

  ServeBenchmark(Data data) {
    this.data = data;
  }

  void run() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(data.folder(), "serve");
    Path db = folder.resolve("serve.duckdb");
    Path imported = data.matches(IMPORTED_SEED, count);
    Timing.of(Benchmark.postgame("import", data.matches(0, count, STORED_EVENTS), "--db", db));
    app = new AppProcess(db);
    try {
      awaitPages();
      List<List<String>> kinds = routes(Path.of(db + "-files/.postgame/pages"));
      List<Thread> readers =
          IntStream.range(0, READERS)
              .mapToObj(seed -> new Thread(() -> read(kinds, new Random(seed))))
              .toList();
      long start = System.nanoTime();
      readers.forEach(Thread::start);
      Timing.of(Benchmark.postgame("import", imported, "--db", db));
      awaitPages();
      done = true;
      double seconds = (System.nanoTime() - start) / 1e9;
      for (Thread reader : readers) {
        reader.join();
      }
      print(app.timing(seconds));
    } finally {
      done = true;
      app.close();
      PathUtils.deleteDirectory(folder);
    }
  }

  /** A reader picks a kind of page, and then one of that kind. */
  private List<List<String>> routes(Path pages) throws IOException, InterruptedException {
    List<JsonValue> matches =
        app.json("/api/matches?limit=1000").get("matches").each(match -> match);
    List<String> reports = matches.stream().map(match -> match.get("page").text()).toList();
    try (Stream<Path> files = Files.walk(pages.resolve("season"))) {
      return List.of(
          reports,
          reports,
          files
              .map(file -> "/site/" + pages.relativize(file))
              .filter(route -> route.endsWith(".html"))
              .toList(),
          List.of("/site/index.html"),
          List.of("/", "/api/matches"),
          matches.stream().map(match -> "/api/matches/" + match.get("key").text()).toList());
    }
  }

  private void read(List<List<String>> kinds, Random random) {
    while (!done) {
      List<String> kind = kinds.get(random.nextInt(kinds.size()));
      String route = kind.get(random.nextInt(kind.size()));
      try {
        Thread.sleep(random.nextInt(2 * MEAN_PAUSE_MS));
        long start = System.nanoTime();
        int status = app.get(route, HttpResponse.BodyHandlers.discarding()).statusCode();
        milliseconds.add((System.nanoTime() - start) / 1e6);
        if (status != HttpURLConnection.HTTP_OK) {
          errors.add(route + ": " + status);
        }
      } catch (IOException | InterruptedException e) {
        errors.add(route + ": " + e);
      }
    }
  }

  private void awaitPages() throws IOException, InterruptedException {
    Optional.ofNullable(app.awaitRest().get("failure").textOrNull()).ifPresent(errors::add);
  }

  private void print(Timing time) {
    List<Double> sorted = milliseconds.stream().sorted().toList();
    Benchmark.print(
        "`serve` of %,d matches imports as many more, with %d readers, 512 MB heap"
            .formatted(count, READERS),
        time,
        "%,d pages, %d errors; half in %.0f ms, 95%% in %.0f ms, all in %.0f ms"
            .formatted(
                sorted.size(),
                errors.size(),
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() * 95 / 100),
                sorted.get(sorted.size() - 1)));
    errors.stream().limit(5).forEach(System.err::println);
  }
}
