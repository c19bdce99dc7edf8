package dev.postgame.bench;

import static dev.postgame.bench.Benchmark.postgame;
import static dev.postgame.bench.Benchmark.print;
import static dev.postgame.bench.Benchmark.twoPlaces;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Times a small match through each launcher. It needs Wine, and what the bundles are built with.
 */
final class BundleBenchmark {
  private static final String MATCH = "examples/replay/harbor.jsonl";

  private final Path folder;

  BundleBenchmark(Data data) {
    folder = data.folder().toAbsolutePath();
  }

  void run() throws IOException, InterruptedException {
    Path linux = unpacked("linux-x64");
    Path windows = unpacked("windows-x64");
    Map<String, ProcessBuilder> cases = new LinkedHashMap<>();
    cases.put("A small match, by the Unix launcher", postgame("analyze", MATCH));
    cases.put("By the Linux bundle", command(linux.resolve("postgame"), "analyze", MATCH));
    for (String launcher : List.of("Postgame.exe", "postgame.cmd")) {
      cases.put(
          "By `" + launcher + "`, under Wine",
          command("wine", windows.resolve(launcher), "analyze", MATCH));
    }
    cases.put(
        "By plain `java -jar`, under Wine",
        command(
            "wine",
            windows.resolve("runtime/bin/java.exe"),
            "-jar",
            windows.resolve("postgame.jar"),
            "analyze",
            MATCH));
    List<Timing> times = Timing.medians(new ArrayList<>(cases.values()));
    int row = 0;
    for (String name : cases.keySet()) {
      Timing time = times.get(row++);
      print(name, time, twoPlaces(time.seconds() / times.get(0).seconds()) + "x the Unix launcher");
    }
  }

  private Path unpacked(String platform) throws IOException, InterruptedException {
    Path place = folder.resolve(platform);
    Timing.of(command("packaging/bundle", platform));
    Timing.of(command("unzip", "-qo", "app/target/postgame-" + platform + ".zip", "-d", place));
    return place.resolve("postgame");
  }

  private ProcessBuilder command(Object... words) {
    ProcessBuilder command =
        new ProcessBuilder(List.of(words).stream().map(String::valueOf).toList());
    command.environment().put("WINEPREFIX", folder.resolve("wine").toString());
    command.environment().put("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    return command;
  }
}
