package dev.postgame.output.png;

import dev.postgame.maps.Blur;
import dev.postgame.model.Arena;
import dev.postgame.model.Heatmap;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Draws a heatmap. The picture's pixels cover exactly the map, with no margin or legend. */
public final class HeatmapPicture {
  private static final double MOST_OPAQUE = 0.85;

  private HeatmapPicture() {}

  /** Draws the layers that pass the filter, over a picture of exactly the arena if there is one. */
  public static BufferedImage draw(
      Heatmap heatmap,
      Predicate<Heatmap.Layer> filter,
      Arena arena,
      PictureStyle style,
      @Nullable BufferedImage mapImage) {
    double longSide = Math.max(arena.width(), arena.height());
    int width = (int) Math.max(1, Math.round(style.size() * arena.width() / longSide));
    int height = (int) Math.max(1, Math.round(style.size() * arena.height() / longSide));
    double sigma = style.blurShare(heatmap.kind()) * style.size();
    float[] weights = heatmap.sum(filter);
    float[] blurred =
        Blur.of(
            weights,
            heatmap.columns(),
            sigma * heatmap.columns() / width,
            sigma * heatmap.rows() / height);

    BufferedImage heat =
        new BufferedImage(
            width,
            height,
            BufferedImage.TYPE_BYTE_INDEXED,
            palette(style.colourMap(), style.transparent() || mapImage != null));
    stretch(
        Intensity.of(weights, blurred),
        heatmap.columns(),
        ((DataBufferByte) heat.getRaster().getDataBuffer()).getData(),
        width);
    return mapImage == null ? heat : Images.layered(width, height, mapImage, heat);
  }

  private static IndexColorModel palette(ColourMap colourMap, boolean transparent) {
    int[] colours = colourMap.colours();
    for (int level = 0; transparent && level < colours.length; level++) {
      colours[level] |= (int) Math.min(255 * MOST_OPAQUE, level * 2.2) << 24;
    }
    return new IndexColorModel(
        Byte.SIZE, colours.length, colours, 0, transparent, -1, DataBufferByte.TYPE_BYTE);
  }

  /** Interpolates between the cells' centres: first down, a row at a time, then across. */
  private static void stretch(float[] grid, int columns, byte[] pixels, int width) {
    int rows = grid.length / columns;
    int height = pixels.length / width;
    float[] across = new float[width];
    for (int x = 0; x < width; x++) {
      across[x] = amongCells(x, width, columns);
    }
    float[] line = new float[columns + 1];
    for (int y = 0; y < height; y++) {
      float down = amongCells(y, height, rows);
      int above = (int) down;
      int below = Math.min(rows - 1, above + 1);
      for (int column = 0; column < columns; column++) {
        line[column] =
            between(grid[above * columns + column], grid[below * columns + column], down - above);
      }
      stretchLine(line, across, pixels, y * width);
    }
  }

  private static void stretchLine(float[] line, float[] across, byte[] pixels, int start) {
    for (int x = 0; x < across.length; x++) {
      int left = (int) across[x];
      pixels[start + x] =
          (byte)
              (int)
                  (between(line[left], line[left + 1], across[x] - left) * (ColourMap.LEVELS - 1)
                      + 0.5f);
    }
  }

  private static float amongCells(int pixel, int pixels, int cells) {
    return Math.max(0, Math.min(cells - 1, (pixel + 0.5f) * cells / pixels - 0.5f));
  }

  private static float between(float from, float to, float share) {
    return from + (to - from) * share;
  }
}
