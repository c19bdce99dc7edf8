package dev.postgame.maps;

import dev.postgame.model.Arena;

/** Where a picture lies in the game's units. It is not turned, so two points fix it. */
public record PicturePlacement(Anchor first, Anchor second, boolean inPixels) {
  /**
   * A place in the game, and where it is in the picture: in pixels, or else as shares of its width
   * and height.
   */
  public record Anchor(double x, double y, double across, double down) {}

  static PicturePlacement ofCorners(double left, double top, double right, double bottom) {
    return new PicturePlacement(
        new Anchor(left, top, 0, 0), new Anchor(right, bottom, 1, 1), false);
  }

  /** Returns that of a picture of exactly the arena. */
  public static PicturePlacement of(Arena arena) {
    double maxY = arena.minY() + arena.height();
    return ofCorners(
        arena.minX(),
        arena.yUp() ? maxY : arena.minY(),
        arena.minX() + arena.width(),
        arena.yUp() ? arena.minY() : maxY);
  }

  boolean isUsable() {
    return first.x != second.x
        && first.y != second.y
        && first.across != second.across
        && first.down != second.down;
  }

  /** Returns the game's x at this share of a picture's width. */
  public double x(double share, int width) {
    return first.x
        + (share * (inPixels ? width : 1) - first.across)
            / (second.across - first.across)
            * (second.x - first.x);
  }

  /** Returns the game's y at this share of a picture's height, from its top. */
  public double y(double share, int height) {
    return first.y
        + (share * (inPixels ? height : 1) - first.down)
            / (second.down - first.down)
            * (second.y - first.y);
  }
}
