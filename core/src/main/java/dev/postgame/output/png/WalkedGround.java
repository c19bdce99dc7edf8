package dev.postgame.output.png;

import dev.postgame.maps.Blur;
import dev.postgame.model.Arena;
import dev.postgame.model.Event;
import dev.postgame.model.Evidence;
import dev.postgame.model.Heatmap;
import dev.postgame.model.Playback;
import dev.postgame.model.Position;
import dev.postgame.model.Report;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The shape of a map that has no picture, drawn from every place where anyone was. */
public final class WalkedGround {
  /** A grey that shows on white and on black. */
  static final int COLOUR = 0x8491a8;

  static final double OPACITY = 0.3;

  /** The level, in {@link #levels}, from which a pixel is ground. */
  static final int EDGE = 64;

  private static final int LONG_SIDE = 256;
  private static final int PICTURE_SIDE = 1024;

  /** Four colours need no more, and the time to write a PNG goes by its bytes. */
  private static final int BITS_A_PIXEL = 2;

  /** Fewer visited cells give no shape. */
  private static final int LEAST_CELLS = 150;

  private static final int MARGIN_CELLS = 8;
  private static final String FLOOR = "-floor-";

  /** A blur in cells, and the share of visited cells around it that makes a cell ground. */
  private record Smoothing(double sigma, double share) {}

  private static final Smoothing OF_TRACKS = new Smoothing(1, 0.25);
  private static final Smoothing OF_SIGHTINGS = new Smoothing(2.6, 0.011);

  private final Arena arena;
  private final int columns;
  private final int rows;
  private final BitSet visited = new BitSet();
  private Smoothing smoothing = OF_SIGHTINGS;

  /** Several pictures lie on one ground. */
  private final Map<List<Integer>, byte[]> levelsBySize = new ConcurrentHashMap<>();

  private byte @Nullable [] png;

  private WalkedGround(Arena arena, List<Heatmap> heatmaps, String floor) {
    this.arena = arena;
    this.columns = side(arena.width(), LONG_SIDE);
    this.rows = side(arena.height(), LONG_SIDE);
    heatmaps.stream().filter(map -> floorOf(map.kind()).equals(floor)).forEach(this::add);
  }

  /** Returns the floor that a kind of heatmap shows; empty for the whole map. */
  public static String floorOf(String kind) {
    return kind.contains(FLOOR) ? kind.substring(kind.indexOf(FLOOR)) : "";
  }

  /** Returns null where there are too few positions, or the arena has markings to go by. */
  public static @Nullable WalkedGround of(Arena arena, List<Heatmap> heatmaps, String floor) {
    return new WalkedGround(arena, heatmaps, floor).ifWorthDrawing();
  }

  /** As above, also from the positions that no heatmap counts. */
  public static @Nullable WalkedGround of(Report report, String floor) {
    Arena arena = report.arena();
    if (arena == null) {
      return null;
    }
    WalkedGround ground = new WalkedGround(arena, report.visuals().heatmaps(), floor);
    if (floor.isEmpty()) {
      Playback playback = report.visuals().playback();
      for (Playback.Track track :
          playback == null ? List.<Playback.Track>of() : playback.tracks()) {
        track.waypoints().forEach(at -> ground.add(at.x(), at.y()));
      }
      for (Evidence cell : report.visuals().evidence()) {
        cell.entries().forEach(entry -> ground.add(entry.event()));
      }
    }
    return ground.ifWorthDrawing();
  }

  /**
   * Returns the left, top, right and bottom of the ground with a margin, as shares of the arena.
   */
  public List<Double> extent() {
    IntSummaryStatistics across = visited.stream().map(cell -> cell % columns).summaryStatistics();
    IntSummaryStatistics down = visited.stream().map(cell -> cell / columns).summaryStatistics();
    return List.of(
        Math.max(0.0, across.getMin() - MARGIN_CELLS) / columns,
        Math.max(0.0, down.getMin() - MARGIN_CELLS) / rows,
        Math.min(columns, across.getMax() + 1.0 + MARGIN_CELLS) / columns,
        Math.min(rows, down.getMax() + 1.0 + MARGIN_CELLS) / rows);
  }

  /** Returns a picture of exactly the arena: clear, with the ground tinted and outlined. */
  public synchronized byte[] png() throws IOException {
    if (png == null) {
      png = Images.png(picture());
    }
    return png;
  }

  private BufferedImage picture() {
    int[] colours = {0, tint(OPACITY), tint(0.5), tint(0.15)};
    int width = side(arena.width(), PICTURE_SIDE);
    int height = side(arena.height(), PICTURE_SIDE);
    byte[] levels = levels(width, height);
    BufferedImage picture =
        new BufferedImage(
            width,
            height,
            BufferedImage.TYPE_BYTE_BINARY,
            new IndexColorModel(
                BITS_A_PIXEL, colours.length, colours, 0, true, -1, DataBufferByte.TYPE_BYTE));
    byte[] row = new byte[width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int level = levels[y * width + x] & 0xff;
        row[x] =
            (byte) (level >= EDGE * 5 / 4 ? 1 : level >= EDGE ? 2 : level >= EDGE * 7 / 8 ? 3 : 0);
      }
      picture.getRaster().setDataElements(0, y, width, 1, row);
    }
    return picture;
  }

  /** Returns how surely each pixel is ground, from 0 to 255. */
  byte[] levels(int width, int height) {
    return levelsBySize.computeIfAbsent(List.of(width, height), size -> drawLevels(width, height));
  }

  private byte[] drawLevels(int width, int height) {
    float[] grid = new float[columns * rows];
    visited.stream().forEach(cell -> grid[cell] = 1);
    float[] near = Blur.of(grid, columns, smoothing.sigma, smoothing.sigma);
    for (int cell = 0; cell < near.length; cell++) {
      near[cell] = (float) Math.min(1, near[cell] / smoothing.share * EDGE / 255);
    }
    byte[] levels = new byte[width * height];
    HeatmapPicture.stretch(near, columns, levels, width);
    return levels;
  }

  private static int tint(double opacity) {
    return ((int) (255 * opacity) << 24) | COLOUR;
  }

  private @Nullable WalkedGround ifWorthDrawing() {
    return arena.markings().isEmpty() && visited.cardinality() >= LEAST_CELLS ? this : null;
  }

  private void add(Heatmap map) {
    if (map.kind().startsWith("presence")) {
      smoothing = OF_TRACKS;
    }
    float[] weights = map.sum(layer -> true);
    for (int row = 0; row < rows; row++) {
      int start = (2 * row + 1) * map.rows() / (2 * rows) * map.columns();
      for (int column = 0; column < columns; column++) {
        if (weights[start + (2 * column + 1) * map.columns() / (2 * columns)] > 0) {
          visited.set(row * columns + column);
        }
      }
    }
  }

  private void add(Event event) {
    add(event.position());
    add(event.targetPosition());
  }

  private void add(@Nullable Position at) {
    if (at != null) {
      add(at.x(), at.y());
    }
  }

  private void add(double x, double y) {
    if (arena.contains(x, y)) {
      double down = (y - arena.minY()) / arena.height();
      int column = Math.min(columns - 1, (int) ((x - arena.minX()) / arena.width() * columns));
      int row = Math.min(rows - 1, (int) ((arena.yUp() ? 1 - down : down) * rows));
      visited.set(row * columns + column);
    }
  }

  private int side(double length, int longSide) {
    return (int)
        Math.max(1, Math.round(longSide * length / Math.max(arena.width(), arena.height())));
  }
}
