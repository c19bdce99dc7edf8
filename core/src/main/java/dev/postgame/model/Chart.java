package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Values over the time of a match.
 *
 * @param stepped whether a value holds until the next, as a score does
 */
public record Chart(String key, String title, String unit, boolean stepped, List<Series> series) {
  /**
   * One line. A series with a player is shown on request if the chart also has some without.
   *
   * @param label what is measured, or empty if the chart's title and the team or player say it all
   */
  public record Series(
      String label, @Nullable String team, @Nullable String player, List<Point> points) {}

  /** A value at a time; null breaks the line. */
  public record Point(long t, @Nullable Double value) {}
}
