package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of a player's lane on the timeline, or a mark on it when {@code end} equals {@code t}.
 *
 * @param player whose lane it is on; empty for the lane of what no player did
 * @param kind what the legend calls it, such as "Alive" or "Jammed"
 * @param text more about this one span
 */
public record Span(String player, String kind, Tone tone, long t, long end, @Nullable String text) {
  /** What a span means for the player, from which outputs choose a colour. */
  public enum Tone {
    /** Taking part as usual. */
    ACTIVE,
    /** Out of play, or not heard from. */
    ABSENT,
    /** Held back or punished. */
    HINDERED,
    /** Doing something of note. */
    NOTABLE
  }
}
