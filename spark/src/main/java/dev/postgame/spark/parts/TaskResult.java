package dev.postgame.spark.parts;

import dev.postgame.model.Problems;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.spi.ProblemLog;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * What one or more tasks tell the driver. It grows with their number, and not with that of matches.
 *
 * @param parts by what they need of the catalog, which most have in common
 * @param unusedFlags the notes of flags that changed nothing, which hold only if every task has
 *     them
 * @param problemsAsJson since a problem is not serializable
 */
public record TaskResult(
    Map<CatalogContent, List<Part>> parts,
    long added,
    long replaced,
    long failed,
    Set<String> unusedFlags,
    String problemsAsJson)
    implements Serializable {
  public static final String UNUSED_FLAG = "unused-flag";
  public static final TaskResult NONE =
      new TaskResult(Map.of(), 0, 0, 0, Set.of(), asJson(new ProblemLog()));

  static String asJson(ProblemLog problems) {
    return Json.text(ReportEncoder.problems(problems.problems()));
  }

  public Problems problems() {
    return ReportDecoder.problems(JsonValue.parse(problemsAsJson));
  }

  public TaskResult plus(TaskResult other) {
    Map<CatalogContent, List<Part>> both = new HashMap<>();
    ProblemLog problems = new ProblemLog();
    for (TaskResult each : List.of(this, other)) {
      each.parts.forEach(
          (content, own) -> both.computeIfAbsent(content, unused -> new ArrayList<>()).addAll(own));
      problems.addAll(each.problems());
    }
    Set<String> unused = new TreeSet<>(parts.isEmpty() ? other.unusedFlags : unusedFlags);
    unused.removeIf(note -> !other.parts.isEmpty() && !other.unusedFlags.contains(note));
    return new TaskResult(
        both,
        added + other.added,
        replaced + other.replaced,
        failed + other.failed,
        unused,
        asJson(problems));
  }
}
