package dev.postgame.output.png;

import dev.postgame.model.Arena;
import dev.postgame.model.Comparison.MapChange;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
  private static final double MUTED = 0.3;

  private static final double LEAST_IF_CLEAR = 0.4;
  private static final double MOST_OPAQUE = 0.8;

  /** The share of visited places below the top of the scale, so that no camper sets it. */
  private static final double WITHIN_SCALE = 0.99;

  private final MapChange change;
  private final PictureStyle style;
  private final boolean overGround;
  private final float[] before;
  private final float[] after;

  /** The weight at the top of the scale. */
  private final double top;

  public ChangePictures(MapChange change, PictureStyle style, boolean hasGround) {
    this.change = change;
    this.style = style;
    this.overGround = hasGround || style.transparent();
    this.before = change.heatmap().sum(layer -> layer.slice() == 0);
    this.after = change.heatmap().sum(layer -> layer.slice() == 1);
    double[] visited =
        IntStream.range(0, before.length)
            .mapToDouble(cell -> Math.max(before[cell], after[cell]))
            .filter(weight -> weight > 0)
            .sorted()
            .toArray();
    this.top = visited[(int) (visited.length * WITHIN_SCALE)];
  }

  /** Returns a picture with a pixel for each cell, to be stretched over the map. */
  public BufferedImage overlay(View view) {
    IntFunction<Color> colourOf =
        view == View.DIFFERENCE ? differences() : heat(view == View.AFTER ? after : before);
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

  private double level(double weight) {
    return Math.min(1, weight / top);
  }

  private IntFunction<Color> heat(float[] weights) {
    int[] colours = style.colourMap().colours();
    return cell -> {
      double level = level(weights[cell]);
      return withOpacity(
          new Color(colours[(int) Math.round(level * (ColourMap.LEVELS - 1))]),
          overGround ? MOST_OPAQUE * Math.sqrt(level) : 1);
    };
  }

  private IntFunction<Color> differences() {
    Set<Integer> clear = Set.copyOf(change.clearCells());
    return cell -> {
      double level = level(Math.max(before[cell], after[cell]));
      double size = Math.sqrt(level(Math.abs(after[cell] - before[cell])));
      double strength = clear.contains(cell) ? Math.min(1, LEAST_IF_CLEAR + size) : MUTED * size;
      Color hue = after[cell] > before[cell] ? MORE : LESS;
      if (!overGround) {
        return between(between(DARK, TRODDEN, Math.min(1, 12 * level)), hue, strength);
      }
      // The map is dimmed, so that its own colours are not taken for changes.
      double veil = style.transparent() ? 0 : 0.25;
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
