package dev.postgame.summary;

import dev.postgame.model.Arena;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.table.GameTag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up the heatmaps of matches on the same map. A map is known by its name. */
final class HeatmapAggregator {
  private static final int MOST_MAPS = 40;

  private record Totals(int matches, HeatSum heat) {}

  private final Map<TaggedName, Totals> maps = new LinkedHashMap<>();

  void add(Report report) {
    Arena arena = report.arena();
    String map = report.map();
    TaggedName name = map == null ? null : new TaggedName(GameTag.of(report), map);
    if (arena == null
        || name == null
        || report.visuals().heatmaps().isEmpty()
        || (maps.size() == MOST_MAPS && !maps.containsKey(name))) {
      return;
    }
    Totals before = maps.getOrDefault(name, new Totals(0, new HeatSum(arena)));
    HeatSum heat = before.heat.widenedTo(arena);
    report.visuals().heatmaps().forEach(heatmap -> heat.add(heatmap, arena, layer -> true));
    maps.put(name, new Totals(before.matches + 1, heat));
  }

  List<Summary.MapTotals> totals(boolean withTags) {
    return maps.entrySet().stream()
        .map(
            map ->
                new Summary.MapTotals(
                    map.getKey().text(withTags),
                    map.getValue().matches,
                    map.getValue().heat.arena(),
                    map.getValue().heat.heatmaps()))
        .toList();
  }
}
