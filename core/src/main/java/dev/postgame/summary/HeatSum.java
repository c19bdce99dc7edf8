package dev.postgame.summary;

import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Adds up heatmaps on one arena. Its weights are whole numbers, so that the order of adding does
 * not matter and a stored sum can be carried on.
 */
public final class HeatSum {
  public static final int LONG_SIDE = 128;
  private static final int UNITS_PER_WEIGHT = 1000;

  /** The sum of one kind, cell by cell. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Grid(String kind, String title, String unit, long[] weights) {}

  private static final List<String> FIRST_KINDS = List.of("presence", "shots", "kills", "deaths");

  private final Arena arena;
  private final int columns;
  private final int rows;
  private final Map<String, Grid> grids =
      new TreeMap<>(Comparator.comparing(HeatSum::place).thenComparing(Comparator.naturalOrder()));

  public HeatSum(Arena arena) {
    this.arena = arena;
    this.columns = cells(arena.width());
    this.rows = cells(arena.height());
  }

  /**
   * Returns the least arena that holds both. Logs that take their bounds from the data give one map
   * many.
   */
  public static Arena union(Arena first, Arena second) {
    if (first.contains(second.minX(), second.minY())
        && first.contains(second.minX() + second.width(), second.minY() + second.height())) {
      return first;
    }
    double minX = Math.min(first.minX(), second.minX());
    double minY = Math.min(first.minY(), second.minY());
    double maxX = Math.max(first.minX() + first.width(), second.minX() + second.width());
    double maxY = Math.max(first.minY() + first.height(), second.minY() + second.height());
    return new Arena(minX, minY, maxX - minX, maxY - minY, first.yUp(), first.markings());
  }

  Arena arena() {
    return arena;
  }

  /** Returns this sum, or a copy of it on a larger arena if this one does not hold the other. */
  HeatSum widenedTo(Arena other) {
    Arena both = union(arena, other);
    if (both.equals(arena)) {
      return this;
    }
    HeatSum wider = new HeatSum(both);
    heatmaps().forEach(map -> wider.add(map, arena, layer -> true));
    return wider;
  }

  /** Adds the layers that pass the filter, of a heatmap that covers another arena. */
  public void add(Heatmap map, Arena from, Predicate<Heatmap.Layer> filter) {
    long[] weights =
        grids.computeIfAbsent(
                map.kind(),
                kind -> new Grid(kind, map.title(), map.unit(), new long[columns * rows]))
            .weights;
    for (Heatmap.Layer layer : map.layers()) {
      int cells = filter.test(layer) ? layer.size() : 0;
      for (int i = 0; i < cells; i++) {
        int row = layer.cell(i) / map.columns();
        double x =
            from.minX() + (layer.cell(i) % map.columns() + 0.5) / map.columns() * from.width();
        double y = from.minY() + flipped((row + 0.5) / map.rows(), from) * from.height();
        spread(
            weights,
            (x - arena.minX()) / arena.width() * columns - 0.5,
            flipped((y - arena.minY()) / arena.height(), arena) * rows - 0.5,
            (double) layer.weight(i) * UNITS_PER_WEIGHT);
      }
    }
  }

  public List<Grid> grids() {
    return List.copyOf(grids.values());
  }

  /** Carries on from what {@link #grids} gave for the same arena. */
  public void restore(List<Grid> saved) {
    saved.forEach(grid -> grids.put(grid.kind, grid));
  }

  /** Returns the kinds that have any weight. */
  public List<Heatmap> heatmaps() {
    return grids.values().stream()
        .map(this::heatmap)
        .filter(map -> map.layers().get(0).size() > 0)
        .toList();
  }

  /**
   * Shares a weight among the four nearest cells: with only the nearest, two grids would make
   * stripes.
   */
  private void spread(long[] weights, double across, double down, double weight) {
    double x = Math.max(0, Math.min(columns - 1, across));
    double y = Math.max(0, Math.min(rows - 1, down));
    for (int row = (int) y; row <= Math.ceil(y); row++) {
      for (int column = (int) x; column <= Math.ceil(x); column++) {
        weights[row * columns + column] +=
            Math.round(weight * (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)));
      }
    }
  }

  private Heatmap heatmap(Grid grid) {
    int[] found = new int[grid.weights.length];
    int count = 0;
    for (int cell = 0; cell < found.length; cell++) {
      if (grid.weights[cell] > 0) {
        found[count++] = cell;
      }
    }
    int[] cells = Arrays.copyOf(found, count);
    float[] weights = new float[cells.length];
    for (int i = 0; i < cells.length; i++) {
      weights[i] = (float) grid.weights[cells[i]] / UNITS_PER_WEIGHT;
    }
    return new Heatmap(
        grid.kind,
        grid.title,
        grid.unit,
        columns,
        rows,
        Long.MAX_VALUE,
        List.of(new Heatmap.Layer(null, null, 0, cells, weights)));
  }

  private static int place(String kind) {
    return FIRST_KINDS.contains(kind) ? FIRST_KINDS.indexOf(kind) : FIRST_KINDS.size();
  }

  private static double flipped(double share, Arena arena) {
    return arena.yUp() ? 1 - share : share;
  }

  private int cells(double side) {
    return (int)
        Math.max(1, Math.round(side / Math.max(arena.width(), arena.height()) * LONG_SIDE));
  }
}
