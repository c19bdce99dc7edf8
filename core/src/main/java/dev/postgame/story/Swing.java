package dev.postgame.story;

import dev.postgame.story.chance.ChanceModel;
import dev.postgame.story.course.CourseStep;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a turn did to the first team's chances.
 *
 * @param match what it added by itself, with a victim taken to have been unhurt before
 * @param round likewise; null where there is no model of the round
 * @param moved how far the match's curve moved, which others' damage also plays a part in
 */
record Swing(CourseStep turn, double match, @Nullable Double round, double moved) {
  /** Without a model, nothing swings. */
  static List<Swing> of(List<CourseStep> turns, @Nullable ChanceModel model) {
    if (model == null) {
      return turns.stream().map(turn -> new Swing(turn, 0, null, 0)).toList();
    }
    List<Swing> swings = new ArrayList<>(turns.size());
    CourseStep.Known earlier = CourseStep.Known.AT_START;
    for (CourseStep turn : turns) {
      Double roundBefore = model.ofRound(turn.before(), turn.t());
      Double roundAfter = ChanceCurves.ofRoundAfter(turn, model);
      double after = model.ofMatch(turn.after(), turn.t());
      swings.add(
          new Swing(
              turn,
              after - model.ofMatch(turn.before(), turn.t()),
              roundBefore == null || roundAfter == null ? null : roundAfter - roundBefore,
              after - model.ofMatch(earlier, turn.t())));
      earlier = turn.after();
    }
    return swings;
  }
}
