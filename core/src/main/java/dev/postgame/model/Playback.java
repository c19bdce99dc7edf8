package dev.postgame.model;

import java.util.List;

/**
 * What it takes to watch a match from above.
 *
 * @param actions shots, kills and the like, to be drawn as they happen
 * @param thinned whether detail was dropped to keep a long match small
 */
public record Playback(List<Track> tracks, List<Event> actions, boolean thinned) {
  /** Where one player was, and at what health. */
  public record Track(String player, List<Waypoint> waypoints, List<Chart.Point> health) {}

  /** A player's position at a time. */
  public record Waypoint(long t, double x, double y, Step step) {}

  /** How a waypoint follows from the one before. */
  public enum Step {
    /** The player came here in a near enough straight line. */
    MOVED,
    /** The player was seen here; the way is unknown. */
    SEEN,
    /** The player died or left the map here. */
    GONE
  }
}
