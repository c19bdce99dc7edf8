package dev.postgame.model;

import java.util.List;

/**
 * What a log tells beside its events, to make a report's pictures and lists easier to read.
 *
 * @param playFrom when play first began, in milliseconds from the match's start
 * @param ball where the ball was seen, in order
 * @param places the places of the map that the log names, the most often named first
 * @param sides each time that a team took a side, in order
 * @param lines the text of some lines that {@link Evidence} and {@link Recap}s name
 */
public record Annotations(
    long playFrom,
    List<Playback.Waypoint> ball,
    List<PlaceName> places,
    List<Side> sides,
    List<Line> lines) {
  /** Those of a log that tells none of this. */
  public static final Annotations NONE =
      new Annotations(0, List.of(), List.of(), List.of(), List.of());

  /** A name, at the middle of the positions that have it. */
  public record PlaceName(String name, double x, double y) {}

  /** The side that a team plays, such as attack, from time {@code t} on. */
  public record Side(long t, String team, String name) {}

  /** A line of a log. */
  public record Line(String file, long line, String text) {}
}
