package dev.postgame.output.png;

import dev.postgame.model.Arena;
import dev.postgame.model.Comparison.MapChange;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Draws a map before, after and as a difference, all on one scale. */
public final class ChangePictures {
  /** What a picture shows. */
  public enum View {
    BEFORE,
    AFTER,
    DIFFERENCE
  }

  /** Orange and blue, which colour-blind readers can tell apart. The page's legend has them too. */
  private static final Color MORE = new Color(0xff9a2e);

  private static final Color LESS = new Color(0x3fa9ff);
  private static final Color DARK = new Color(0x0e1117);
  private static final Color TRODDEN = new Color(0x303849);

  /** How much of its colour a difference keeps if it may be chance. */
  private static final double MUTED = 0.16;

  private final MapChange change;
  private final PictureStyle style;
  private final boolean overGround;
  private final float[] before;
  private final float[] after;

  /** The levels of both groups, the first's and then the second's. */
  private final float[] levels;

  public ChangePictures(MapChange change, PictureStyle style, boolean hasGround) {
    this.change = change;
    this.style = style;
    this.overGround = hasGround || style.transparent();
    this.before = change.heatmap().sum(layer -> layer.slice() == 0);
    this.after = change.heatmap().sum(layer -> layer.slice() == 1);
    float[] both = Arrays.copyOf(before, 2 * before.length);
    System.arraycopy(after, 0, both, before.length, after.length);
    this.levels = Intensity.of(both, both);
  }

  /** Returns a picture with a pixel for each cell, to be stretched over the map. */
  public BufferedImage overlay(View view) {
    IntFunction<Color> colourOf =
        view == View.DIFFERENCE ? differences() : heat(view == View.AFTER ? before.length : 0);
    int columns = change.heatmap().columns();
    BufferedImage picture =
        new BufferedImage(columns, change.heatmap().rows(), BufferedImage.TYPE_INT_ARGB);
    for (int cell = 0; cell < before.length; cell++) {
      picture.setRGB(cell % columns, cell / columns, colourOf.apply(cell).getRGB());
    }
    return picture;
  }

  /** Returns an overlay at full size. Its pixels cover exactly the map. */
  public BufferedImage enlarged(BufferedImage overlay, @Nullable BufferedImage ground) {
    Arena arena = change.arena();
    double scale = style.size() / Math.max(arena.width(), arena.height());
    BufferedImage picture =
        new BufferedImage(
            (int) Math.max(1, Math.round(scale * arena.width())),
            (int) Math.max(1, Math.round(scale * arena.height())),
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = picture.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    if (ground != null) {
      graphics.drawImage(ground, 0, 0, picture.getWidth(), picture.getHeight(), null);
    }
    graphics.drawImage(overlay, 0, 0, picture.getWidth(), picture.getHeight(), null);
    graphics.dispose();
    return picture;
  }

  private IntFunction<Color> heat(int first) {
    int[] colours = style.colourMap().colours();
    return cell -> {
      int level = Math.min(ColourMap.LEVELS - 1, Math.round(levels[first + cell] * 255));
      return withOpacity(
          new Color(colours[level]), overGround ? HeatmapPicture.opacity(level) / 255.0 : 1);
    };
  }

  /** A difference is as bright as the same weight is before or after. */
  private IntFunction<Color> differences() {
    Set<Integer> clear = Set.copyOf(change.clearCells());
    return cell -> {
      double larger = Math.max(before[cell], after[cell]);
      double level = Math.max(levels[cell], levels[before.length + cell]);
      double size =
          larger == 0 ? 0 : level * Math.sqrt(Math.abs(after[cell] - before[cell]) / larger);
      double strength = clear.contains(cell) ? Math.min(1, 0.45 + size) : MUTED * size;
      Color hue = after[cell] > before[cell] ? MORE : LESS;
      if (!overGround) {
        return between(between(DARK, TRODDEN, Math.min(1, 4 * level)), hue, strength);
      }
      // The map is dimmed, so that its own colours are not taken for changes.
      double veil = style.transparent() ? 0 : 0.5;
      double opacity = veil + (0.9 - veil) * strength;
      return withOpacity(between(DARK, hue, opacity == 0 ? 0 : 0.9 * strength / opacity), opacity);
    };
  }

  private static Color between(Color from, Color to, double share) {
    return new Color(
        (int) Math.round(from.getRed() + (to.getRed() - from.getRed()) * share),
        (int) Math.round(from.getGreen() + (to.getGreen() - from.getGreen()) * share),
        (int) Math.round(from.getBlue() + (to.getBlue() - from.getBlue()) * share));
  }

  private static Color withOpacity(Color colour, double opacity) {
    return new Color(
        colour.getRed(), colour.getGreen(), colour.getBlue(), (int) Math.round(opacity * 255));
  }
}
