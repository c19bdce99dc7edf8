package dev.postgame.story.course;

import org.jspecify.annotations.Nullable;

/**
 * A play or a change of score, or both, with what was known without it and with it.
 *
 * @param round counted from 1; 0 before the first, and in a match without rounds
 */
public record CourseStep(long t, @Nullable Play play, int round, Known before, Known after) {
  /** The score, and the round under way or null. */
  public record Known(Standing standing, @Nullable RoundState round) {
    public static final Known AT_START = new Known(Standing.START, null);
  }

  public boolean is(Play.Kind kind) {
    return play != null && play.kind() == kind;
  }
}
