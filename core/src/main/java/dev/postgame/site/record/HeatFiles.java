package dev.postgame.site.record;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.model.Arena;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Position;
import dev.postgame.model.Visuals;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.html.PageHeatmap;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.site.profile.HeatSum;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Keeps each match's heatmaps, and each long sum of them, as JSON in gzip. */
public final class HeatFiles {
  /**
   * One match's heatmaps, with a layer for each player, and its kills as x and y of killer and
   * victim.
   */
  public record OfMatch(Arena arena, List<Heatmap> heatmaps, List<List<Double>> lines) {}

  public static final int MOST_LINES = 1500;

  private HeatFiles() {}

  public static void write(Path file, Arena arena, Visuals visuals) throws IOException {
    write(
        file,
        object(
            "arena",
            ReportEncoder.arena(arena),
            "lines",
            killLines(visuals),
            "heatmaps",
            each(
                visuals.heatmaps(),
                map -> ReportEncoder.heatmap(PageHeatmap.overWholeMatch(map, HeatSum.LONG_SIDE)))));
  }

  public static OfMatch readMatch(Path file) throws IOException {
    JsonValue stored = read(file);
    return new OfMatch(
        ReportDecoder.arena(stored.get("arena")),
        stored.get("heatmaps").each(ReportDecoder::heatmap),
        stored.get("lines").each(line -> line.each(JsonValue::number)));
  }

  /** The stamp tells of which matches it is the sum. */
  public static void write(Path file, String stamp, HeatSum sum) throws IOException {
    write(
        file,
        object(
            "stamp",
            stamp,
            "grids",
            each(
                sum.grids(),
                grid ->
                    List.of(
                        grid.kind(),
                        grid.title(),
                        grid.unit(),
                        LongStream.of(grid.weights()).boxed().toList()))));
  }

  /** Returns null unless the file has the sum with this stamp. */
  public static @Nullable HeatSum readSum(Path file, String stamp, Arena arena) {
    JsonValue stored;
    try {
      stored = read(file);
    } catch (IOException missingOrDamaged) {
      return null;
    }
    return stamp.equals(stored.get("stamp").text())
        ? new HeatSum(arena, stored.get("grids").each(HeatFiles::grid))
        : null;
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

  private static HeatSum.Grid grid(JsonValue grid) {
    return new HeatSum.Grid(
        grid.get(0).text(),
        grid.get(1).text(),
        grid.get(2).text(),
        grid.get(3).each(JsonValue::whole).stream().mapToLong(Long::longValue).toArray());
  }

  private static void write(Path file, Object value) throws IOException {
    AtomicFile.update(
        file,
        out -> {
          try (OutputStream packed = new GZIPOutputStream(out, 1 << 16)) {
            packed.write(Json.text(value).getBytes(UTF_8));
          }
        });
  }

  private static JsonValue read(Path file) throws IOException {
    try (InputStream in =
        new GZIPInputStream(new ByteArrayInputStream(Files.readAllBytes(file)), 1 << 14)) {
      return JsonValue.parse(new String(in.readAllBytes(), UTF_8));
    }
  }
}
