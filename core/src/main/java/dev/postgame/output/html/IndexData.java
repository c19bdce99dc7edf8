package dev.postgame.output.html;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Summary;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.output.png.MapPictures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that the index shows. */
final class IndexData {
  private static final int MOST_ROWS = 20_000;

  private IndexData() {}

  static Map<String, @Nullable Object> of(Summary summary, List<String> links, MapPictures maps) {
    return object(
        "matches",
        ReportEncoder.table(PageTrimming.table(summary.matches(), Integer.MAX_VALUE)),
        "links",
        links,
        "problems",
        ReportEncoder.problems(summary.problems()),
        "games",
        each(
            summary.games(),
            game ->
                object(
                    "title",
                    game.title(),
                    "tables",
                    each(
                        game.tables(),
                        table -> ReportEncoder.table(PageTrimming.table(table, MOST_ROWS))),
                    "trends",
                    each(game.trends(), IndexData::trend),
                    "maps",
                    each(
                        game.maps(),
                        map ->
                            object(
                                "map",
                                map.map(),
                                "matches",
                                map.matches(),
                                "arena",
                                ReportEncoder.arena(map.arena()),
                                "ground",
                                GroundData.of(maps, map.map(), map.arena(), map.heatmaps()),
                                "heatmaps",
                                each(PageHeatmap.of(map.heatmaps()), ReportEncoder::heatmap))))));
  }

  private static Object trend(Summary.Trend trend) {
    Map<String, Object> values = new LinkedHashMap<>();
    trend
        .values()
        .forEach(
            (column, points) ->
                values.put(column, ReportEncoder.points(PageTrimming.points(points))));
    return object("table", trend.table(), "id", trend.id(), "values", values);
  }
}
