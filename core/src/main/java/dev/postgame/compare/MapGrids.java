package dev.postgame.compare;

import dev.postgame.maps.Blur;
import dev.postgame.model.Arena;
import dev.postgame.model.Comparison.MapChange;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Report;
import dev.postgame.spi.ProblemLog;
import dev.postgame.statistics.GroupDifference;
import dev.postgame.statistics.GroupSample;
import dev.postgame.statistics.Significance;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays each match's heatmaps on one grid for their map, where every cell is a figure: its share of
 * the match's weight.
 */
final class MapGrids {
  private static final int MOST_PICTURES = 120;
  private static final int LONG_SIDE = 64;

  /** In cells. Without it, few cells would have enough events to show anything. */
  private static final double BLUR = 1.2;

  /** A place counts as changed only if it has this much of a mean cell's weight in either group. */
  private static final double LEAST_WEIGHT = 0.1;

  record Picture(String map, String kind) {}

  /** Counted from the corner of the map's first arena that has the least x and y. */
  record Cell(Picture picture, int column, int row) {}

  /** Logs that take their bounds from the data give one map many extents, so it can grow. */
  private static final class Grid {
    final Arena first;
    final int columns;
    final int rows;
    Extent seen;

    Grid(Arena first) {
      double longSide = Math.max(first.width(), first.height());
      this.first = first;
      this.columns = (int) Math.max(1, Math.round(LONG_SIDE * first.width() / longSide));
      this.rows = (int) Math.max(1, Math.round(LONG_SIDE * first.height() / longSide));
      this.seen = new Extent(0, 0, columns, rows);
    }

    double column(double x) {
      return (x - first.minX()) / first.width() * columns;
    }

    double row(double y) {
      return (y - first.minY()) / first.height() * rows;
    }

    /** It grows by at most its own size on each side. */
    Extent extentOf(Arena arena) {
      return new Extent(
          within(column(arena.minX()), columns),
          within(row(arena.minY()), rows),
          within(column(arena.minX() + arena.width()), columns),
          within(row(arena.minY() + arena.height()), rows));
    }

    Arena arena() {
      return new Arena(
          first.minX() + first.width() * seen.left / columns,
          first.minY() + first.height() * seen.bottom / rows,
          first.width() * seen.width() / columns,
          first.height() * seen.height() / rows,
          first.yUp(),
          first.markings());
    }

    private static int within(double edge, int size) {
      return (int) Math.max(-size, Math.min(2L * size, Math.round(edge)));
    }
  }

  private record Extent(int left, int bottom, int right, int top) {
    int width() {
      return right - left;
    }

    int height() {
      return top - bottom;
    }

    Extent with(Extent other) {
      return new Extent(
          Math.min(left, other.left),
          Math.min(bottom, other.bottom),
          Math.max(right, other.right),
          Math.max(top, other.top));
    }
  }

  private final Map<String, Grid> grids = new TreeMap<>();
  private final Map<Picture, Heatmap> pictures = new LinkedHashMap<>();
  private boolean tooMany;
  private boolean anyOutside;

  /** Adds the layers of a report's heatmaps that pass the filter. */
  void add(Report report, Predicate<Heatmap.Layer> filter, GroupSample<Cell> into) {
    Arena arena = report.arena();
    String map = Objects.requireNonNullElse(report.map(), "map");
    for (Heatmap heatmap : report.visuals().heatmaps()) {
      Picture picture = new Picture(map, heatmap.kind());
      if (pictures.size() == MOST_PICTURES && !pictures.containsKey(picture)) {
        tooMany = true;
      } else if (arena != null) {
        pictures.putIfAbsent(picture, resized(heatmap, 0, 0, List.of()));
        Grid grid = grids.computeIfAbsent(map, unused -> new Grid(arena));
        grid.seen = grid.seen.with(grid.extentOf(arena));
        add(picture, grid.seen, onGrid(heatmap, filter, arena, grid), into);
      }
    }
  }

  List<MapChange> compare(GroupTotals a, GroupTotals b, ProblemLog caveats) {
    Map<Picture, List<GroupDifference>> cells = new LinkedHashMap<>();
    pictures.keySet().stream()
        .sorted(Comparator.comparing(Picture::map))
        .forEach(picture -> cells.put(picture, differences(picture, a, b)));
    cells.values().removeIf(differences -> !differences.get(0).isKnown());
    Predicate<GroupDifference> clear =
        Significance.amongPlaces(
            cells.values().stream().flatMap(all -> all.stream().filter(visited(all))).toList());
    List<MapChange> changes = new ArrayList<>();
    cells.forEach((picture, all) -> changes.add(change(picture, all, visited(all).and(clear))));
    if (tooMany) {
      caveats.note(
          null, 0, "left-out", "Only the first " + MOST_PICTURES + " heatmaps are compared.");
    }
    if (anyOutside) {
      caveats.note(
          null, 0, "left-out", "Places far outside a map's first match are not on its pictures.");
    }
    return changes;
  }

  private static Predicate<GroupDifference> visited(List<GroupDifference> all) {
    return cell -> Math.max(cell.a(), cell.b()) >= LEAST_WEIGHT / all.size();
  }

  /** Returns the weights on the grid's extent, by rising y, blurred. */
  private float[] onGrid(Heatmap from, Predicate<Heatmap.Layer> filter, Arena arena, Grid grid) {
    Extent seen = grid.seen;
    float[] weights = from.sum(filter);
    float[] into = new float[seen.width() * seen.height()];
    for (int cell = 0; cell < weights.length; cell++) {
      if (weights[cell] > 0) {
        int fromRow = cell / from.columns();
        double across = (cell % from.columns() + 0.5) / from.columns();
        double down = (fromRow + 0.5) / from.rows();
        double y = arena.minY() + (arena.yUp() ? 1 - down : down) * arena.height();
        int column = (int) Math.floor(grid.column(arena.minX() + across * arena.width()));
        int row = (int) Math.floor(grid.row(y));
        // An arena's edge is rounded to whole cells, so the next one out still belongs to it.
        if (column < seen.left - 1
            || column > seen.right
            || row < seen.bottom - 1
            || row > seen.top) {
          anyOutside = true;
        } else {
          into[
                  index(row - seen.bottom, seen.height()) * seen.width()
                      + index(column - seen.left, seen.width())] +=
              weights[cell];
        }
      }
    }
    return Blur.of(into, seen.width(), BLUR, BLUR);
  }

  private static int index(int wanted, int size) {
    return Math.max(0, Math.min(size - 1, wanted));
  }

  private static void add(Picture picture, Extent seen, float[] weights, GroupSample<Cell> into) {
    double total = IntStream.range(0, weights.length).mapToDouble(cell -> weights[cell]).sum();
    into.addBase(picture, total);
    for (int cell = 0; cell < weights.length; cell++) {
      if (weights[cell] > 0) {
        into.add(
            new Cell(picture, seen.left + cell % seen.width(), seen.bottom + cell / seen.width()),
            weights[cell],
            total);
      }
    }
  }

  /** Returns them in the order in which cells are drawn. */
  private List<GroupDifference> differences(Picture picture, GroupTotals a, GroupTotals b) {
    Grid grid = Objects.requireNonNull(grids.get(picture.map));
    Extent seen = grid.seen;
    return Stream.iterate(0, down -> down < seen.height(), down -> down + 1)
        .map(down -> grid.first.yUp() ? seen.top - 1 - down : seen.bottom + down)
        .flatMap(
            row ->
                IntStream.range(seen.left, seen.right)
                    .mapToObj(column -> new Cell(picture, column, row)))
        .map(cell -> GroupDifference.of(a.cells, b.cells, cell, false))
        .toList();
  }

  private MapChange change(
      Picture picture, List<GroupDifference> all, Predicate<GroupDifference> clear) {
    Grid grid = Objects.requireNonNull(grids.get(picture.map));
    return new MapChange(
        picture.map,
        grid.arena(),
        all.get(0).matchesA(),
        all.get(0).matchesB(),
        resized(
            Objects.requireNonNull(pictures.get(picture)),
            grid.seen.width(),
            grid.seen.height(),
            List.of(layer(0, all, GroupDifference::a), layer(1, all, GroupDifference::b))),
        IntStream.range(0, all.size()).filter(cell -> clear.test(all.get(cell))).boxed().toList());
  }

  private static Heatmap.Layer layer(
      int slice, List<GroupDifference> all, ToDoubleFunction<GroupDifference> of) {
    float[] weights = new float[all.size()];
    for (int cell = 0; cell < weights.length; cell++) {
      weights[cell] = (float) of.applyAsDouble(all.get(cell));
    }
    return new Heatmap.Layer(null, null, slice, IntStream.range(0, all.size()).toArray(), weights);
  }

  private static Heatmap resized(Heatmap like, int columns, int rows, List<Heatmap.Layer> layers) {
    return new Heatmap(like.kind(), like.title(), like.unit(), columns, rows, 0, layers);
  }
}
