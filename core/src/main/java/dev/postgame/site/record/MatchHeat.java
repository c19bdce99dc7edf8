package dev.postgame.site.record;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;

import dev.postgame.model.Arena;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Position;
import dev.postgame.model.Visuals;
import dev.postgame.output.html.PageHeatmap;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.summary.HeatSum;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * One match's heatmaps as a folder keeps them, with a layer for each player.
 *
 * @param lines its kills, as x and y of killer and victim
 */
public record MatchHeat(Arena arena, List<Heatmap> heatmaps, List<List<Double>> lines) {
  public static final int MOST_LINES = 1500;

  public static MatchHeat of(Arena arena, Visuals visuals) {
    return new MatchHeat(
        arena,
        visuals.heatmaps().stream()
            .map(map -> PageHeatmap.overWholeMatch(map, HeatSum.LONG_SIDE))
            .toList(),
        killLines(visuals));
  }

  public static MatchHeat read(Path file) throws IOException {
    JsonValue stored = GzipJson.read(file);
    return new MatchHeat(
        ReportDecoder.arena(stored.get("arena")),
        stored.get("heatmaps").each(ReportDecoder::heatmap),
        stored.get("lines").each(line -> line.each(JsonValue::number)));
  }

  public void write(Path file) throws IOException {
    GzipJson.write(
        file,
        object(
            "arena",
            ReportEncoder.arena(arena),
            "lines",
            lines,
            "heatmaps",
            each(heatmaps, ReportEncoder::heatmap)));
  }

  private static List<List<Double>> killLines(Visuals visuals) {
    return visuals.evidence().stream()
        .filter(cell -> cell.column().equals("kills"))
        .flatMap(cell -> cell.entries().stream().map(Evidence.Entry::event))
        .sorted(Comparator.comparingLong(Event::t).reversed())
        .<List<Double>>mapMulti(
            (kill, lines) -> {
              Position from = kill.position();
              Position to = kill.targetPosition();
              if (from != null && to != null) {
                lines.accept(List.of(from.x(), from.y(), to.x(), to.y()));
              }
            })
        .limit(MOST_LINES)
        .toList();
  }
}
