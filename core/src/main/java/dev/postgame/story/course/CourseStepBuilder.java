package dev.postgame.story.course;

import dev.postgame.engine.Roster;
import dev.postgame.model.ScoreChange;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Merges plays with the changes of score, and numbers the rounds as their table does. */
final class CourseStepBuilder {
  private final MatchCourse course;
  private final Deque<ScoreChange> scores;
  private final Set<Long> roundEnds;
  private final List<CourseStep> turns = new ArrayList<>();
  private Standing standing = Standing.START;
  private @Nullable RoundState state;
  private int round;
  private int lastWinner = Roster.NONE;

  CourseStepBuilder(MatchCourse course) {
    this.course = course;
    this.scores = new ArrayDeque<>(course.report().score());
    this.roundEnds = course.roundEnds();
  }

  List<CourseStep> make() {
    for (Play play : course.plays()) {
      scoreBefore(play.t());
      add(play);
    }
    scoreBefore(Long.MAX_VALUE);
    return turns;
  }

  private void scoreBefore(long t) {
    while (!scores.isEmpty() && scores.getFirst().t() < t) {
      long at = scores.getFirst().t();
      CourseStep.Known before = known();
      takeScore();
      turns.add(new CourseStep(at, null, round, before, known()));
    }
  }

  private void add(Play play) {
    RoundState under = state;
    if (under != null && play.kind() != Play.Kind.ROUND_START) {
      Play.Loss loss = play.loss();
      under = under.with(loss == null ? play.forces() : play.forces().withOneMore(loss.team()));
    }
    CourseStep.Known before = new CourseStep.Known(standing, under);
    follow(play);
    if (play.kind() == Play.Kind.ROUND_END) {
      while (isNextScoreAt(play.t())) {
        takeScore();
      }
    } else if (isNextScoreAt(play.t())
        && !roundEnds.contains(play.t())
        && course.roster().team(scores.getFirst().team()) == play.team()) {
      takeScore();
    }
    turns.add(new CourseStep(play.t(), play, round, before, known()));
  }

  private void follow(Play play) {
    switch (play.kind()) {
      case ROUND_START -> {
        round++;
        // Nobody has spawned yet.
        state = new RoundState(new Play.Forces(1, 1, 1, 1), Roster.NONE, 0, lastWinner);
      }
      case ROUND_END -> {
        round += state == null ? 1 : 0;
        state = null;
        lastWinner = play.team();
      }
      case OBJECTIVE ->
          state =
              state == null
                  ? null
                  : new RoundState(play.forces(), play.team(), play.t(), lastWinner);
      default -> state = state == null ? null : state.with(play.forces());
    }
  }

  private boolean isNextScoreAt(long t) {
    return !scores.isEmpty() && scores.getFirst().t() == t;
  }

  private void takeScore() {
    ScoreChange change = scores.removeFirst();
    int team = course.roster().team(change.team());
    standing = team == 0 || team == 1 ? standing.with(team, change.score()) : standing;
  }

  private CourseStep.Known known() {
    return new CourseStep.Known(standing, state);
  }
}
