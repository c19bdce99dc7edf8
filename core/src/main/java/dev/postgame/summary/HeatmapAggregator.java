package dev.postgame.summary;

import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.table.GameTag;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Adds up the heatmaps of matches on the same map. A map is known by its name. */
final class HeatmapAggregator {
  private static final int MAPS = 40;
  private static final int LONG_SIDE = 128;

  private static final class Grid {
    final Heatmap first;
    final float[] weights;

    Grid(Heatmap first, float[] weights) {
      this.first = first;
      this.weights = weights;
    }
  }

  private static final class Totals {
    final Map<String, Grid> grids = new LinkedHashMap<>();
    Arena arena;
    int matches;

    Totals(Arena arena) {
      this.arena = arena;
    }
  }

  private final Map<TaggedName, Totals> maps = new LinkedHashMap<>();

  void add(Report report) {
    Arena arena = report.arena();
    String map = report.map();
    TaggedName name = map == null ? null : new TaggedName(GameTag.of(report), map);
    if (arena == null
        || name == null
        || report.visuals().heatmaps().isEmpty()
        || (maps.size() == MAPS && !maps.containsKey(name))) {
      return;
    }
    Totals totals = maps.computeIfAbsent(name, unused -> new Totals(arena));
    totals.matches++;
    widen(totals, arena);
    for (Heatmap heatmap : report.visuals().heatmaps()) {
      Heatmap bare =
          new Heatmap(
              heatmap.kind(),
              heatmap.title(),
              heatmap.unit(),
              columns(totals.arena),
              rows(totals.arena),
              0,
              List.of());
      Grid grid =
          totals.grids.computeIfAbsent(
              heatmap.kind(), kind -> new Grid(bare, new float[bare.columns() * bare.rows()]));
      pour(heatmap.sum(layer -> true), heatmap.columns(), arena, grid.weights, totals.arena);
    }
  }

  List<Summary.MapTotals> totals(boolean withTags) {
    List<Summary.MapTotals> result = new ArrayList<>();
    maps.forEach(
        (name, totals) ->
            result.add(
                new Summary.MapTotals(
                    name.text(withTags),
                    totals.matches,
                    totals.arena,
                    totals.grids.values().stream()
                        .map(grid -> heatmap(grid, totals.arena))
                        .toList())));
    return result;
  }

  /** Logs that take their bounds from the data give one map many extents. */
  private static void widen(Totals totals, Arena other) {
    Arena old = totals.arena;
    if (old.contains(other.minX(), other.minY())
        && old.contains(other.minX() + other.width(), other.minY() + other.height())) {
      return;
    }
    double minX = Math.min(old.minX(), other.minX());
    double minY = Math.min(old.minY(), other.minY());
    double maxX = Math.max(old.minX() + old.width(), other.minX() + other.width());
    double maxY = Math.max(old.minY() + old.height(), other.minY() + other.height());
    Arena wide = new Arena(minX, minY, maxX - minX, maxY - minY, old.yUp(), old.markings());
    totals.arena = wide;
    totals.grids.replaceAll(
        (kind, grid) -> {
          float[] weights = new float[columns(wide) * rows(wide)];
          pour(grid.weights, columns(old), old, weights, wide);
          return new Grid(grid.first, weights);
        });
  }

  /** Adds each cell's weight to the cell that its centre falls in. */
  private static void pour(
      float[] from, int fromColumns, Arena fromArena, float[] into, Arena arena) {
    int fromRows = from.length / fromColumns;
    int columns = columns(arena);
    int rows = rows(arena);
    for (int cell = 0; cell < from.length; cell++) {
      if (from[cell] > 0) {
        int fromRow = cell / fromColumns;
        double x = fromArena.minX() + (cell % fromColumns + 0.5) / fromColumns * fromArena.width();
        double y =
            fromArena.minY() + flipped((fromRow + 0.5) / fromRows, fromArena) * fromArena.height();
        int column = Math.min(columns - 1, (int) ((x - arena.minX()) / arena.width() * columns));
        int row =
            Math.min(rows - 1, (int) (flipped((y - arena.minY()) / arena.height(), arena) * rows));
        into[row * columns + column] += from[cell];
      }
    }
  }

  private static double flipped(double share, Arena arena) {
    return arena.yUp() ? 1 - share : share;
  }

  private static Heatmap heatmap(Grid grid, Arena arena) {
    int[] cells =
        IntStream.range(0, grid.weights.length).filter(cell -> grid.weights[cell] > 0).toArray();
    float[] weights = new float[cells.length];
    for (int i = 0; i < cells.length; i++) {
      weights[i] = grid.weights[cells[i]];
    }
    return new Heatmap(
        grid.first.kind(),
        grid.first.title(),
        grid.first.unit(),
        columns(arena),
        rows(arena),
        Long.MAX_VALUE,
        List.of(new Heatmap.Layer(null, null, 0, cells, weights)));
  }

  private static int columns(Arena arena) {
    return cells(arena.width(), arena);
  }

  private static int rows(Arena arena) {
    return cells(arena.height(), arena);
  }

  private static int cells(double side, Arena arena) {
    return 4
        * (int)
            Math.max(1, Math.round(side / Math.max(arena.width(), arena.height()) * LONG_SIDE / 4));
  }
}
