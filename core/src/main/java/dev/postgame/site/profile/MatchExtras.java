package dev.postgame.site.profile;

import dev.postgame.engine.PageTopic;
import dev.postgame.model.Arena;
import dev.postgame.model.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the pages need of a match beyond its {@link SeasonMatch}, before they read its figures.
 *
 * @param arena null unless it has heatmaps
 * @param topics the ids that it names, by kind
 */
public record MatchExtras(String folder, @Nullable Arena arena, Map<String, List<String>> topics) {
  public static MatchExtras of(
      Report report, String folder, boolean hasHeatmaps, List<PageTopic> topics) {
    Map<String, List<String>> ids = new HashMap<>();
    for (PageTopic topic : topics) {
      ids.put(
          topic.kind(),
          topic.rowsIn(report).stream()
              .map(topic::idOf)
              .filter(Objects::nonNull)
              .distinct()
              .toList());
    }
    return new MatchExtras(folder, hasHeatmaps ? report.arena() : null, Map.copyOf(ids));
  }
}
