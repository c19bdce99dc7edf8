package dev.postgame.analysis;

import static java.util.Objects.requireNonNull;

import dev.postgame.engine.PerPlayer;
import dev.postgame.engine.Roster;
import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Weights by owner, time slice and cell, in small tiles that are made as they are touched. When
 * there are too many, time and then space are made coarser, so memory is bounded and no weight is
 * lost.
 */
final class HeatGrid {
  private static final int LONG_SIDE = 256;
  private static final int TILE = 8;
  private static final int TILE_LIMIT = 40_000;
  private static final int LEAST_SLICES = 8;
  private static final int MOST_HALVINGS = 3;
  private static final long FIRST_SLICE_MS = 2048;

  private record Key(int player, int team, long slice, int tile) {}

  /** A player mostly stays on one tile, so the map is seldom asked. */
  private static final class Cursor {
    int team;
    long slice;
    int tile = -1;
    float[] weights = {};
  }

  private final Arena arena;
  private Map<Key, float[]> tiles = new LinkedHashMap<>();
  private PerPlayer<Cursor> cursors = new PerPlayer<>(player -> new Cursor());
  private int columns;
  private int rows;
  private int sliceShift = Long.numberOfTrailingZeros(FIRST_SLICE_MS);
  private int halvings;
  private long lastSlice;

  HeatGrid(Arena arena) {
    this.arena = arena;
    double longSide = Math.max(arena.width(), arena.height());
    this.columns = cells(arena.width() / longSide);
    this.rows = cells(arena.height() / longSide);
  }

  /** A multiple of 8, so that the grid still covers the map exactly when it is halved. */
  private static int cells(double share) {
    int unit = 1 << MOST_HALVINGS;
    return unit * (int) Math.max(1, Math.round(share * LONG_SIDE / unit));
  }

  boolean isEmpty() {
    return tiles.isEmpty();
  }

  long sliceEnd(long time) {
    return ((time >> sliceShift) + 1) << sliceShift;
  }

  void add(int player, int team, long time, double x, double y, double weight) {
    double down = (y - arena.minY()) / arena.height();
    int column = Math.min(columns - 1, (int) ((x - arena.minX()) / arena.width() * columns));
    int row = Math.min(rows - 1, (int) ((arena.yUp() ? 1 - down : down) * rows));
    int tile = tileOf(column, row);
    long slice = time >> sliceShift;
    Cursor cursor = cursors.get(player);
    if (cursor.tile != tile || cursor.slice != slice || cursor.team != team) {
      cursor.tile = tile;
      cursor.slice = slice;
      cursor.team = team;
      cursor.weights = tile(tiles, new Key(player, team, slice, tile));
      lastSlice = Math.max(lastSlice, slice);
    }
    cursor.weights[withinTile(column, row)] += (float) weight;
    if (tiles.size() > TILE_LIMIT || lastSlice > Short.MAX_VALUE) {
      coarsen();
    }
  }

  Heatmap build(String kind, String title, String unit, Roster roster) {
    Map<Key, List<Key>> byLayer = new LinkedHashMap<>();
    for (Key key : tiles.keySet()) {
      byLayer
          .computeIfAbsent(new Key(key.player, key.team, key.slice, 0), layer -> new ArrayList<>())
          .add(key);
    }
    List<Heatmap.Layer> layers = new ArrayList<>();
    byLayer.forEach((layer, keys) -> layers.add(layer(layer, keys, roster)));
    return new Heatmap(kind, title, unit, columns, rows, 1L << sliceShift, layers);
  }

  private Heatmap.Layer layer(Key layer, List<Key> keys, Roster roster) {
    int[] cells = new int[keys.size() * TILE * TILE];
    float[] weights = new float[cells.length];
    int size = 0;
    for (Key key : keys) {
      float[] tile = requireNonNull(tiles.remove(key));
      for (int at = 0; at < tile.length; at++) {
        if (tile[at] > 0) {
          cells[size] = rowOf(key.tile, at) * columns + columnOf(key.tile, at);
          weights[size++] = tile[at];
        }
      }
    }
    return new Heatmap.Layer(
        roster.id(layer.player),
        roster.teamIdOrNull(layer.team),
        (int) layer.slice,
        Arrays.copyOf(cells, size),
        Arrays.copyOf(weights, size));
  }

  private void coarsen() {
    boolean inTime = lastSlice >= LEAST_SLICES || (halvings == MOST_HALVINGS && lastSlice > 0);
    if (!inTime && halvings == MOST_HALVINGS) {
      return;
    }
    int timeShift = inTime ? 1 : 0;
    int spaceShift = 1 - timeShift;
    Map<Key, float[]> merged = new LinkedHashMap<>();
    for (Iterator<Map.Entry<Key, float[]>> all = tiles.entrySet().iterator();
        all.hasNext();
        all.remove()) {
      Map.Entry<Key, float[]> entry = all.next();
      Key key = entry.getKey();
      int tile = tileOf(columnOf(key.tile, 0) >> spaceShift, rowOf(key.tile, 0) >> spaceShift);
      float[] into = tile(merged, new Key(key.player, key.team, key.slice >> timeShift, tile));
      for (int at = 0; at < into.length; at++) {
        into[withinTile(columnOf(key.tile, at) >> spaceShift, rowOf(key.tile, at) >> spaceShift)] +=
            entry.getValue()[at];
      }
    }
    tiles = merged;
    cursors = new PerPlayer<>(player -> new Cursor());
    sliceShift += timeShift;
    lastSlice >>= timeShift;
    halvings += spaceShift;
    columns >>= spaceShift;
    rows >>= spaceShift;
  }

  private static float[] tile(Map<Key, float[]> tiles, Key key) {
    return tiles.computeIfAbsent(key, unused -> new float[TILE * TILE]);
  }

  private static int tileOf(int column, int row) {
    return row / TILE * (LONG_SIDE / TILE) + column / TILE;
  }

  private static int withinTile(int column, int row) {
    return row % TILE * TILE + column % TILE;
  }

  private static int columnOf(int tile, int at) {
    return tile % (LONG_SIDE / TILE) * TILE + at % TILE;
  }

  private static int rowOf(int tile, int at) {
    return tile / (LONG_SIDE / TILE) * TILE + at / TILE;
  }
}
