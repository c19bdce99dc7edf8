package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A turning point or a highlight.
 *
 * @param t when it begins, in milliseconds from the match's start
 * @param end when it ends; equal to {@code t} for an instant
 * @param players the ids of those involved, the main one first
 * @param importance from 0 to 1, how much it decided the match; null if it was not weighed
 */
public record Moment(
    long t, long end, String kind, String text, List<String> players, @Nullable Double importance) {
  /** Makes a moment that Postgame is to weigh. */
  public Moment(long t, long end, String kind, String text, List<String> players) {
    this(t, end, kind, text, players, null);
  }
}
