package dev.postgame.serve.tool;

import dev.postgame.library.ReportFeed;
import dev.postgame.model.Report;
import dev.postgame.serve.app.Task;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes reports from a feed for a task, which can be followed and cancelled meanwhile. */
final class FedReports {
  private FedReports() {}

  /** Returns each report by its key, as it is needed. Those that are excluded are left out. */
  static Stream<Map.Entry<String, Report>> of(ReportFeed feed, List<String> keys, Task task) {
    return IntStream.range(0, keys.size())
        .boxed()
        .flatMap(
            i -> {
              task.step("Match " + (i + 1) + " of " + keys.size());
              return feed
                  .report(keys.get(i))
                  .map(report -> Map.entry(keys.get(i), report))
                  .stream();
            });
  }
}
