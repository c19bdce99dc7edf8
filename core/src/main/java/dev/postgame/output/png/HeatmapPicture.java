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
  private static final int LEVELS_OVER_GROUND = 96;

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
        HeatScale.of(weights, blurred),
        heatmap.columns(),
        ((DataBufferByte) heat.getRaster().getDataBuffer()).getData(),
        width);
    return mapImage == null ? heat : Images.layered(width, height, mapImage, heat);
  }

  /**
   * Returns a picture that {@link #draw} made with no map's picture, with the ground beneath it. It
   * keeps a byte a pixel, which is thrice as quick to write: of the levels through which ground
   * shows, the odd ones come to stand for it.
   */
  public static BufferedImage overGround(
      BufferedImage heat, ColourMap colourMap, WalkedGround ground) {
    int[] colours = colourMap.colours();
    for (int level = 1; level < LEVELS_OVER_GROUND; level += 2) {
      double share = WalkedGround.OPACITY * (1 - (double) level / LEVELS_OVER_GROUND);
      colours[level] = mixed(colours[level], WalkedGround.COLOUR, share);
    }
    byte[] pixels = ((DataBufferByte) heat.getRaster().getDataBuffer()).getData();
    byte[] walked = ground.levels(heat.getWidth(), heat.getHeight());
    for (int i = 0; i < pixels.length; i++) {
      if ((pixels[i] & 0xff) < LEVELS_OVER_GROUND) {
        pixels[i] = (byte) ((pixels[i] & ~1) | ((walked[i] & 0xff) >= WalkedGround.EDGE ? 1 : 0));
      }
    }
    return new BufferedImage(
        new IndexColorModel(
            Byte.SIZE, colours.length, colours, 0, false, -1, DataBufferByte.TYPE_BYTE),
        heat.getRaster(),
        false,
        null);
  }

  private static int mixed(int rgb, int other, double share) {
    int result = 0;
    for (int shift = 0; shift < 24; shift += Byte.SIZE) {
      result |=
          Math.round(between((rgb >> shift) & 0xff, (other >> shift) & 0xff, (float) share))
              << shift;
    }
    return result;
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
  static void stretch(float[] grid, int columns, byte[] pixels, int width) {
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
