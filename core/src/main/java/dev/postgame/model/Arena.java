package dev.postgame.model;

import java.util.List;

/**
 * The ground that a match is played on, in the game's units. Its edges belong to it.
 *
 * @param yUp whether y grows towards the top of a picture
 * @param markings lines to draw on it, such as those of a pitch
 */
public record Arena(
    double minX, double minY, double width, double height, boolean yUp, List<Marking> markings) {
  /** A line through the given points. */
  public record Marking(List<Position> points) {}

  /** Returns whether the point is on the map. */
  public boolean contains(double x, double y) {
    return x >= minX && x <= minX + width && y >= minY && y <= minY + height;
  }
}
