package dev.postgame.story;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.analysis.SeriesRecorder;
import dev.postgame.engine.Roster;
import dev.postgame.model.Story;
import dev.postgame.story.chance.ChanceModel;
import dev.postgame.story.course.CourseStep;
import dev.postgame.story.course.MatchCourse;
import dev.postgame.story.course.Play;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first team's chances over a match. */
final class ChanceCurves {
  private static final int MOST_POINTS = 2000;
  private static final long TICK_MS = 30_000;

  /** Ticks end after six hours, whatever a log's clock claims. */
  private static final long LAST_TICK_MS = 720 * TICK_MS;

  private ChanceCurves() {}

  static List<Story.Chance> ofMatch(MatchCourse course, List<CourseStep> turns, ChanceModel model) {
    SeriesRecorder curve = new SeriesRecorder(MOST_POINTS);
    CourseStep.Known known = CourseStep.Known.AT_START;
    long now = 0;
    curve.add(now, model.ofMatch(known, now));
    for (CourseStep turn : turns) {
      tick(curve, model, known, now, turn.t());
      known = turn.after();
      now = turn.t();
      curve.add(now, model.ofMatch(known, now));
    }
    long end = Math.max(now, requireNonNullElse(course.report().durationMs(), now));
    tick(curve, model, known, now, end);
    Double outcome = course.outcome();
    if (outcome != null) {
      curve.add(end, outcome);
    }
    String team = course.roster().teamId(0);
    return curve.points().stream()
        .map(at -> new Story.Chance(at.t(), team, brief(requireNonNullElse(at.value(), 0.5)), null))
        .toList();
  }

  static List<Story.Chance> ofRounds(
      MatchCourse course, List<CourseStep> turns, ChanceModel model) {
    List<Story.Chance> curve = new ArrayList<>();
    for (CourseStep turn : turns) {
      Double p = ofRoundAfter(turn, model);
      if (p == null) {
        continue;
      }
      int last = curve.size() - 1;
      if (last >= 0
          && curve.get(last).t() == turn.t()
          && Integer.valueOf(turn.round()).equals(curve.get(last).round())) {
        curve.remove(last);
      }
      curve.add(new Story.Chance(turn.t(), course.roster().teamId(0), brief(p), turn.round()));
    }
    return List.copyOf(curve);
  }

  /** Returns the chance to win the turn's round once it is played, or null if there is none. */
  static @Nullable Double ofRoundAfter(CourseStep turn, ChanceModel model) {
    Play play = turn.play();
    if (play == null || !model.knowsRounds()) {
      return null;
    }
    if (play.kind() == Play.Kind.ROUND_END) {
      return play.team() == Roster.NONE ? 0.5 : 1.0 - play.team();
    }
    return model.ofRound(turn.after(), turn.t());
  }

  /** Rounds to a tenth of a percent. */
  static double brief(double share) {
    return Math.round(share * 1000) / 1000.0;
  }

  private static void tick(
      SeriesRecorder curve, ChanceModel model, CourseStep.Known known, long from, long to) {
    long last = model.followsClock() ? Math.min(to, LAST_TICK_MS) : 0;
    for (long t = (from / TICK_MS + 1) * TICK_MS; t < last; t += TICK_MS) {
      curve.add(t, model.ofMatch(known, t));
    }
  }
}
