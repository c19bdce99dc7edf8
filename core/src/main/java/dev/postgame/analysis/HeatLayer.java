package dev.postgame.analysis;

import dev.postgame.engine.Roster;
import dev.postgame.model.Heatmap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One player's weights in one time slice, as a list of additions. A long list is poured into a
 * whole grid from time to time, which is kinder to the cache than adding to the grid at once.
 */
final class HeatLayer {
  /** Roughly what an empty one costs, in four-byte words. */
  private static final int OVERHEAD = 32;

  private static final int LISTED_BESIDE_GRID = 1024;

  final int player;
  final int team;
  long slice;

  private final int cellCount;
  private int[] cells = new int[4];
  private float[] weights = new float[4];
  private int size;
  private float @Nullable [] grid;

  HeatLayer(int player, int team, long slice, int cellCount) {
    this.player = player;
    this.team = team;
    this.slice = slice;
    this.cellCount = cellCount;
  }

  /** Returns the memory that it takes, in four-byte words. */
  int words() {
    return OVERHEAD + 2 * cells.length + (grid == null ? 0 : cellCount);
  }

  /** Returns by how many words it grew. */
  int add(int cell, float weight) {
    if (grid == null && size > 0 && cells[size - 1] == cell) {
      weights[size - 1] += weight;
      return 0;
    }
    int growth = size == cells.length ? makeRoom() : 0;
    cells[size] = cell;
    weights[size++] = weight;
    return growth;
  }

  /** Packs this layer's weights into a list, and passes its grid, if any, to the next layer. */
  void handOverTo(HeatLayer next) {
    float[] emptied = pack();
    if (emptied != null) {
      next.use(emptied);
    }
  }

  /** Takes in other layers' weights, if it has a grid for them, and returns whether it has. */
  boolean absorb(List<HeatLayer> others) {
    float[] own = grid;
    if (own != null) {
      others.forEach(other -> other.addTo(own, null));
    }
    return own != null;
  }

  /**
   * Adds all of this layer to a grid; {@code moved} gives each cell's new number, or is null if
   * they stay.
   */
  void addTo(float[] sums, int @Nullable [] moved) {
    for (int cell = 0; grid != null && cell < cellCount; cell++) {
      sums[moved == null ? cell : moved[cell]] += grid[cell];
    }
    pourList(sums, moved);
  }

  /** Takes the weights of a grid in place of its own, and leaves that grid empty. */
  void takeFrom(float[] sums) {
    int count = 0;
    for (float sum : sums) {
      count += oneIfSet(sum);
    }
    size = count;
    cells = new int[size + 1];
    weights = new float[size + 1];
    for (int cell = 0, i = 0; cell < sums.length; cell++) {
      // Written even when empty, and then overwritten, so that there is no branch to mispredict.
      cells[i] = cell;
      weights[i] = sums[cell];
      i += oneIfSet(sums[cell]);
    }
    Arrays.fill(sums, 0);
    grid = null;
  }

  Heatmap.Layer build(Roster roster) {
    pack();
    return new Heatmap.Layer(
        roster.idOrNull(player),
        roster.teamIdOrNull(team),
        (int) slice,
        Arrays.copyOf(cells, size),
        Arrays.copyOf(weights, size));
  }

  /** Moves all weights into the list, and returns the emptied grid if there was one. */
  private float @Nullable [] pack() {
    float[] own = grid;
    if (own != null) {
      pourList(own, null);
      takeFrom(own);
    }
    return own;
  }

  private static int oneIfSet(float weight) {
    return Integer.signum(Float.floatToRawIntBits(weight));
  }

  private int makeRoom() {
    int before = words();
    if (grid != null) {
      pourList(grid, null);
      size = 0;
    } else if (size * 8 < cellCount) {
      cells = Arrays.copyOf(cells, size * 2);
      weights = Arrays.copyOf(weights, size * 2);
    } else {
      float[] whole = new float[cellCount];
      pourList(whole, null);
      use(whole);
    }
    return words() - before;
  }

  private void use(float[] whole) {
    grid = whole;
    cells = new int[LISTED_BESIDE_GRID];
    weights = new float[LISTED_BESIDE_GRID];
    size = 0;
  }

  private void pourList(float[] sums, int @Nullable [] moved) {
    for (int i = 0; i < size; i++) {
      sums[moved == null ? cells[i] : moved[cells[i]]] += weights[i];
    }
  }
}
