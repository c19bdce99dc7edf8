package dev.postgame.story.chance;

import dev.postgame.report.MatchFormat;
import dev.postgame.story.course.MatchCourse;

/**
 * The rules of a match, as far as they choose its model.
 *
 * @param byRounds whether only rounds score
 * @param oneLife whether the dead stay dead until the next round
 */
record MatchKind(MatchFormat format, boolean byRounds, boolean oneLife) {
  /** Counter-Strike's, for want of better knowledge. */
  private static final MatchFormat USUAL_RACE = MatchFormat.firstTo(13, 3);

  static MatchKind of(MatchCourse course) {
    return new MatchKind(course.format(), course.scoresByRounds(), !course.respawns());
  }

  MatchFormat formatOrUsual() {
    return byRounds && oneLife && format.isUnstated() ? USUAL_RACE : format;
  }
}
