package dev.postgame.analysis;

import dev.postgame.engine.Roster;
import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Weights by player, team, time slice and cell. When they take too much room, time and then space
 * are made coarser, so memory is bounded and no weight is lost.
 */
final class HeatGrid {
  private static final int LONG_SIDE = 256;
  private static final int MOST_HALVINGS = 3;
  private static final long FIRST_SLICE_MS = 2048;

  /** In four-byte words: the room for a match of ordinary length, which keeps its short slices. */
  private static final int ROOM_FOR_DETAIL = 800_000;

  private static final int ROOM = 2_400_000;
  private static final int SLICES_IN_DETAIL = 1 << 15;
  private static final int SLICES = 32;
  private static final int LEAST_SLICES = 4;

  private final Arena arena;
  private List<HeatLayer> layers = new ArrayList<>();

  /** The first is that of events that are nobody's. */
  private @Nullable HeatLayer[] latestByPlayer = {};

  private int columns;
  private int rows;
  private int sliceShift = Long.numberOfTrailingZeros(FIRST_SLICE_MS);
  private int halvings;
  private long lastSlice;
  private long words;
  private long room = ROOM_FOR_DETAIL;
  private int mostSlices = SLICES_IN_DETAIL;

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
    return layers.isEmpty();
  }

  long sliceEnd(long time) {
    return ((time >> sliceShift) + 1) << sliceShift;
  }

  void add(int player, int team, long time, double x, double y, double weight) {
    HeatLayer layer = player + 1 < latestByPlayer.length ? latestByPlayer[player + 1] : null;
    if (layer == null || layer.slice != time >> sliceShift || layer.team != team) {
      layer = begin(player, team, time >> sliceShift, layer);
    }
    words += layer.add(cellAt(x, y), (float) weight);
    if (words > room || lastSlice >= mostSlices) {
      makeRoom();
    }
  }

  private int cellAt(double x, double y) {
    double down = (y - arena.minY()) / arena.height();
    int column = Math.min(columns - 1, (int) ((x - arena.minX()) / arena.width() * columns));
    int row = Math.max(0, Math.min(rows - 1, (int) ((arena.yUp() ? 1 - down : down) * rows)));
    return row * columns + column;
  }

  /** Returns the heatmap. The grid is of no more use afterwards. */
  Heatmap build(String kind, String title, String unit, Roster roster) {
    List<Heatmap.Layer> built = new ArrayList<>();
    while (!layers.isEmpty()) {
      built.add(layers.remove(layers.size() - 1).build(roster));
    }
    Collections.reverse(built);
    return new Heatmap(kind, title, unit, columns, rows, 1L << sliceShift, built);
  }

  private HeatLayer begin(int player, int team, long slice, @Nullable HeatLayer previous) {
    HeatLayer layer = new HeatLayer(player, team, slice, columns * rows);
    if (previous != null) {
      words -= previous.words();
      previous.handOverTo(layer);
      words += previous.words();
    }
    keep(layer);
    return layer;
  }

  private void keep(HeatLayer layer) {
    if (layer.player + 1 >= latestByPlayer.length) {
      latestByPlayer = Arrays.copyOf(latestByPlayer, layer.player * 2 + 3);
    }
    latestByPlayer[layer.player + 1] = layer;
    layers.add(layer);
    lastSlice = Math.max(lastSlice, layer.slice);
    words += layer.words();
  }

  private void makeRoom() {
    room = Math.max(room, ROOM);
    mostSlices = SLICES;
    int timeShift = lastSlice >= LEAST_SLICES ? 1 : 0;
    while (lastSlice >> timeShift >= SLICES / 2) {
      timeShift++;
    }
    merge(timeShift, 0);
    while (words > room * 3 / 4 && (lastSlice > 0 || halvings < MOST_HALVINGS)) {
      boolean inTime = lastSlice >= LEAST_SLICES || halvings == MOST_HALVINGS;
      merge(inTime ? 1 : 0, inTime ? 0 : 1);
    }
    // Thousands of players may need more even so; merging again at once would gain nothing.
    room = Math.max(room, words * 4 / 3);
  }

  private void merge(int timeShift, int spaceShift) {
    Map<List<Long>, List<HeatLayer>> groups = new LinkedHashMap<>();
    for (HeatLayer layer : layers) {
      groups
          .computeIfAbsent(
              List.of((long) layer.player, (long) layer.team, layer.slice >> timeShift),
              key -> new ArrayList<>())
          .add(layer);
    }
    int[] moved =
        spaceShift == 0
            ? null
            : IntStream.range(0, columns * rows)
                .map(cell -> cell / columns / 2 * (columns / 2) + cell % columns / 2)
                .toArray();
    sliceShift += timeShift;
    halvings += spaceShift;
    columns >>= spaceShift;
    rows >>= spaceShift;
    layers = new ArrayList<>();
    lastSlice = 0;
    words = 0;
    float[] grid = new float[columns * rows];
    for (List<HeatLayer> group : groups.values()) {
      HeatLayer merged = merged(group, moved, grid);
      merged.slice >>= timeShift;
      keep(merged);
      group.clear();
    }
  }

  private HeatLayer merged(List<HeatLayer> group, int @Nullable [] moved, float[] scratch) {
    HeatLayer last = group.get(group.size() - 1);
    if (moved == null && last.absorb(group.subList(0, group.size() - 1))) {
      return last;
    }
    group.forEach(layer -> layer.addTo(scratch, moved));
    HeatLayer merged = new HeatLayer(last.player, last.team, last.slice, scratch.length);
    merged.takeFrom(scratch);
    return merged;
  }
}
