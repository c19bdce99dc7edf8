package dev.postgame.analysis;

import dev.postgame.engine.Roster;
import dev.postgame.model.Heatmap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One player's weights in one time slice: a list of additions while that is short, and then a whole
 * grid.
 */
final class HeatLayer {
  /** Roughly what an empty one costs, in four-byte words. */
  private static final int OVERHEAD = 32;

  final int player;
  final int team;
  final long slice;

  private final int cellCount;
  private int @Nullable [] cells = new int[4];
  private float[] weights = new float[4];
  private int size;

  HeatLayer(int player, int team, long slice, int cellCount) {
    this.player = player;
    this.team = team;
    this.slice = slice;
    this.cellCount = cellCount;
  }

  /** Returns the memory that it takes, in four-byte words. */
  int words() {
    return OVERHEAD + weights.length + (cells == null ? 0 : cells.length);
  }

  /** Returns by how many words it grew. */
  int add(int cell, float weight) {
    if (cells == null) {
      weights[cell] += weight;
      return 0;
    }
    return append(cells, cell, weight);
  }

  /**
   * Adds all of this layer to a grid; {@code moved} gives each cell's new number, or is null if
   * they stay.
   */
  void addTo(float[] grid, int @Nullable [] moved) {
    int[] listed = cells;
    for (int i = 0; i < (listed == null ? cellCount : size); i++) {
      int cell = listed == null ? i : listed[i];
      grid[moved == null ? cell : moved[cell]] += weights[i];
    }
  }

  /** Takes the weights of a grid, and leaves that empty. */
  void takeFrom(float[] grid) {
    for (int cell = 0; cell < grid.length; cell++) {
      if (grid[cell] > 0) {
        add(cell, grid[cell]);
        grid[cell] = 0;
      }
    }
  }

  Heatmap.Layer build(Roster roster) {
    int[] listed = cells == null ? new int[cellCount] : cells;
    int count = cells == null ? compactInto(listed) : size;
    return new Heatmap.Layer(
        roster.id(player),
        roster.teamIdOrNull(team),
        (int) slice,
        Arrays.copyOf(listed, count),
        Arrays.copyOf(weights, count));
  }

  private int compactInto(int[] listed) {
    int count = 0;
    for (int cell = 0; cell < cellCount; cell++) {
      if (weights[cell] > 0) {
        listed[count] = cell;
        weights[count++] = weights[cell];
      }
    }
    return count;
  }

  private int append(int[] listed, int cell, float weight) {
    if (size > 0 && listed[size - 1] == cell) {
      weights[size - 1] += weight;
      return 0;
    }
    if (size < listed.length) {
      listed[size] = cell;
      weights[size++] = weight;
      return 0;
    }
    int before = words();
    if (size * 4 < cellCount) {
      cells = Arrays.copyOf(listed, size * 2);
      weights = Arrays.copyOf(weights, size * 2);
    } else {
      float[] grid = new float[cellCount];
      addTo(grid, null);
      cells = null;
      weights = grid;
    }
    add(cell, weight);
    return words() - before;
  }
}
