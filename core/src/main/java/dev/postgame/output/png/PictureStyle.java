package dev.postgame.output.png;

import org.jspecify.annotations.Nullable;

/**
 * How heatmaps are drawn.
 *
 * @param size the longer side, in pixels
 * @param blur the blur's standard deviation in pixels, or null for one that suits the kind
 * @param transparent whether cold places let what is beneath show
 */
public record PictureStyle(
    int size, @Nullable Double blur, ColourMap colourMap, boolean transparent) {
  public static final int DEFAULT_SIZE = 1024;
  public static final int LARGEST_SIZE = 4096;

  /** Returns the blur as a share of the longer side. Single events need more than tracks do. */
  public double blurShare(String kind) {
    if (blur != null) {
      return blur / size;
    }
    return kind.startsWith("presence") ? 0.007 : 0.012;
  }
}
