package dev.postgame.output.html;

import dev.postgame.model.Heatmap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A heatmap for a page, made coarser until it is small enough to embed. */
public final class PageHeatmap {
  private static final int MOST_CELLS = 100_000;
  private static final int MOST_CELLS_IN_ALL = 600_000;
  private static final int LEAST_SIDE = 64;

  /** Weights are rounded to hundredths. */
  private static final int SCALE = 100;

  private PageHeatmap() {}

  /** With many kinds, each has less room. */
  public static List<Heatmap> of(List<Heatmap> all) {
    return all.stream()
        .map(map -> of(map, Math.min(MOST_CELLS, MOST_CELLS_IN_ALL / all.size())))
        .toList();
  }

  /** Returns a layer for each player, with half the cells each way if it has more than so many. */
  public static Heatmap overWholeMatch(Heatmap map, int side) {
    boolean halved =
        Math.max(map.columns(), map.rows()) >= 2 * side
            && map.columns() % 2 == 0
            && map.rows() % 2 == 0;
    return coarser(map, halved ? 1 : 0, Integer.SIZE - 1);
  }

  private static Heatmap of(Heatmap full, int mostCells) {
    Heatmap map = full;
    for (long cells = cells(map); cells > mostCells; cells = cells(map)) {
      boolean halves = map.columns() % 2 == 0 && map.rows() % 2 == 0;
      boolean sliced = map.layers().stream().anyMatch(layer -> layer.slice() > 0);
      if (!halves && !sliced) {
        break;
      }
      boolean inSpace = halves && (!sliced || Math.max(map.columns(), map.rows()) > LEAST_SIDE);
      boolean twice =
          inSpace && cells > 8L * mostCells && map.columns() % 4 == 0 && map.rows() % 4 == 0;
      map = coarser(map, twice ? 2 : inSpace ? 1 : 0, inSpace ? 0 : 1);
    }
    return new Heatmap(
        map.kind(),
        map.title(),
        map.unit(),
        map.columns(),
        map.rows(),
        map.sliceMs(),
        map.layers().stream().map(PageHeatmap::rounded).toList());
  }

  private static Heatmap.Layer rounded(Heatmap.Layer layer) {
    int[] cells = new int[layer.size()];
    float[] weights = new float[cells.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = layer.cell(i);
      weights[i] = (float) Math.max(1, Math.round((double) layer.weight(i) * SCALE)) / SCALE;
    }
    return new Heatmap.Layer(layer.player(), layer.team(), layer.slice(), cells, weights);
  }

  private static long cells(Heatmap map) {
    return map.layers().stream().mapToLong(Heatmap.Layer::size).sum();
  }

  private static Heatmap coarser(Heatmap map, int spaceShift, int timeShift) {
    Map<List<?>, List<Heatmap.Layer>> groups = new LinkedHashMap<>();
    map.layers()
        .forEach(
            layer ->
                groups
                    .computeIfAbsent(
                        Arrays.asList(layer.player(), layer.team(), layer.slice() >> timeShift),
                        owner -> new ArrayList<>())
                    .add(layer));
    int columns = map.columns() >> spaceShift;
    int[] coarseCells = new int[map.columns() * map.rows()];
    for (int row = 0, cell = 0; row < map.rows(); row++) {
      for (int column = 0; column < map.columns(); column++) {
        coarseCells[cell++] = (row >> spaceShift) * columns + (column >> spaceShift);
      }
    }
    float[] grid = new float[columns * (map.rows() >> spaceShift)];
    List<Heatmap.Layer> layers = new ArrayList<>();
    groups.values().forEach(group -> layers.add(merged(group, timeShift, coarseCells, grid)));
    return new Heatmap(
        map.kind(),
        map.title(),
        map.unit(),
        columns,
        map.rows() >> spaceShift,
        map.sliceMs() << timeShift,
        layers);
  }

  /** Leaves the scratch grid as empty as it found it. */
  private static Heatmap.Layer merged(
      List<Heatmap.Layer> group, int timeShift, int[] coarseCells, float[] grid) {
    BitSet touched = new BitSet();
    for (Heatmap.Layer layer : group) {
      for (int i = 0; i < layer.size(); i++) {
        grid[coarseCells[layer.cell(i)]] += layer.weight(i);
        touched.set(coarseCells[layer.cell(i)]);
      }
    }
    int[] cells = new int[touched.cardinality()];
    float[] weights = new float[cells.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = touched.nextSetBit(i == 0 ? 0 : cells[i - 1] + 1);
      weights[i] = grid[cells[i]];
      grid[cells[i]] = 0;
    }
    Heatmap.Layer any = group.get(0);
    return new Heatmap.Layer(any.player(), any.team(), any.slice() >> timeShift, cells, weights);
  }
}
