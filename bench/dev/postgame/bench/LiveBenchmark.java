package dev.postgame.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.postgame.output.json.JsonValue;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Times the way from a write to a log until a reader has the page's new data, late in a match that
 * is the log's first, and in one that follows many others.
 */
final class LiveBenchmark {
  private static final int MANY_MATCHES = 60;
  private static final int WRITES = 20;
  private static final int LONGEST_PAUSE_MS = 400;
  private static final String YEAR = "(?<=\\d\\d/\\d\\d/)20\\d\\d|20\\d\\d(?=\\.\\d\\d\\.\\d\\d )";

  private interface Matches {
    String text(int number) throws IOException;
  }

  private final Data data;

  LiveBenchmark(Data data) {
    this.data = data;
  }

  void run() throws IOException, InterruptedException {
    Path replays = data.matches(0, MANY_MATCHES + 1, 50_000);
    measure(
        "replay of 50,000 events",
        number -> Files.readString(replays.resolve(number + ".jsonl"), ISO_8859_1),
        "\"hit\"");
    measure("real CS2 match", yearly("cs2/inferno.log"), " attacked ");
    measure("real EVE fight", yearly("eve/single/pvp-repairs-neuts.txt"), "(combat)");
  }

  private static Matches yearly(String name) throws IOException {
    String log = Files.readString(Data.CORPUS.resolve(name), ISO_8859_1);
    return number -> log.replaceAll(YEAR, String.valueOf(2030 + number));
  }

  /** Each write ends with a line that has the sign, and so changes the match. */
  private void measure(String name, Matches matches, String sign)
      throws IOException, InterruptedException {
    for (int before : List.of(0, MANY_MATCHES)) {
      Path folder = Files.createTempDirectory(data.folder(), "live");
      Path log = Files.createDirectory(folder.resolve("logs")).resolve("live.log");
      for (int number = MANY_MATCHES - before; number < MANY_MATCHES; number++) {
        append(log, matches.text(number));
      }
      String last = matches.text(MANY_MATCHES);
      int written = last.length() * 3 / 4;
      append(log, last.substring(0, written));
      List<Double> delays = new ArrayList<>();
      Random random = new Random(1);
      try (AppProcess app = new AppProcess(folder.resolve("live.duckdb"), log.getParent());
          Stream<String> events =
              app.get("/app/live/events", HttpResponse.BodyHandlers.ofLines()).body()) {
        Iterator<JsonValue> versions = versionsOfTheLiveMatch(events);
        versions.next();
        app.awaitRest();
        for (int i = 0; i < WRITES; i++) {
          // The writes must not keep step with the app's polling.
          Thread.sleep(random.nextInt(LONGEST_PAUSE_MS));
          int end = last.indexOf('\n', last.indexOf(sign, written)) + 1;
          long start = System.nanoTime();
          append(log, last.substring(written, end));
          app.get(
              "/app/live/matches/" + versions.next().get("key").text(),
              HttpResponse.BodyHandlers.discarding());
          delays.add((System.nanoTime() - start) / 1e9);
          written = end;
        }
        delays.sort(null);
        Benchmark.print(
            "live update of a %s, after %d others in its file (%.0f MB)"
                .formatted(name, before, Data.megabytes(log)),
            app.timing(delays.get(WRITES / 2)),
            "the slowest of %d took %.2f s".formatted(WRITES, delays.get(WRITES - 1)));
      } finally {
        PathUtils.deleteDirectory(folder);
      }
    }
  }

  private static Iterator<JsonValue> versionsOfTheLiveMatch(Stream<String> events) {
    Set<String> seen = new HashSet<>();
    return events
        .filter(line -> line.startsWith("data:"))
        .flatMap(
            line ->
                JsonValue.parse(line.substring("data:".length()))
                    .get("matches")
                    .each(match -> match)
                    .stream())
        .filter(match -> seen.add(match.get("version").text()))
        .iterator();
  }

  private static void append(Path log, String text) throws IOException {
    Files.writeString(log, text, ISO_8859_1, CREATE, APPEND);
  }
}
