package dev.postgame.model;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Weights on a grid that covers the {@link Arena} exactly. Cells are numbered row by row from the
 * top left, as it is drawn.
 *
 * @param kind {@code presence}, {@code shots}, {@code kills}, {@code deaths} or a game's own type;
 *     for one floor, with {@code -floor-} and its name added
 * @param unit what a weight counts
 * @param sliceMs the length of each layer's time slice
 */
public record Heatmap(
    String kind,
    String title,
    String unit,
    int columns,
    int rows,
    long sliceMs,
    List<Layer> layers) {

  /** Returns the weight of each cell, over the layers that pass the filter. */
  public float[] sum(Predicate<Layer> filter) {
    float[] grid = new float[columns * rows];
    for (Layer layer : layers) {
      if (filter.test(layer)) {
        for (int i = 0; i < layer.size(); i++) {
          grid[layer.cell(i)] += layer.weight(i);
        }
      }
    }
    return grid;
  }

  /** The cells that one player weighed on, for one team, in one time slice. */
  public static final class Layer {
    private final @Nullable String player;
    private final @Nullable String team;
    private final int slice;
    private final int[] cells;
    private final float[] weights;

    /**
     * Makes a layer in which {@code cells[i]} has {@code weights[i]}. The arrays are not copied.
     */
    public Layer(
        @Nullable String player, @Nullable String team, int slice, int[] cells, float[] weights) {
      this.player = player;
      this.team = team;
      this.slice = slice;
      this.cells = cells;
      this.weights = weights;
    }

    /** Returns the same weights under other ids. */
    public Layer withOwner(@Nullable String player, @Nullable String team) {
      return new Layer(player, team, slice, cells, weights);
    }

    /** Returns the player's id, or null in a layer that sums many. */
    public @Nullable String player() {
      return player;
    }

    /** Returns the id of the player's team at the time. */
    public @Nullable String team() {
      return team;
    }

    /** Returns the time slice, counted from 0 at the match's start. */
    public int slice() {
      return slice;
    }

    /** Returns how many cells have a weight. */
    public int size() {
      return cells.length;
    }

    /** Returns the number of the {@code i}th such cell. */
    public int cell(int i) {
      return cells[i];
    }

    /** Returns the weight of the {@code i}th such cell. */
    public float weight(int i) {
      return weights[i];
    }
  }
}
