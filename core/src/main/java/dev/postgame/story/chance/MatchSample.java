package dev.postgame.story.chance;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.Roster;
import dev.postgame.report.EvenSample;
import dev.postgame.story.course.CourseStep;
import dev.postgame.story.course.MatchCourse;
import dev.postgame.story.course.Play;
import dev.postgame.story.course.RoundState;
import dev.postgame.story.course.Standing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a fit keeps of a finished match.
 *
 * @param outcome 1 if the first team won, 0 if it lost, and 0.5 for a draw
 * @param rounds how many rounds were won
 */
record MatchSample(
    MatchKind kind,
    double outcome,
    long lengthMs,
    double topScore,
    int rounds,
    List<OfScore> scores,
    List<OfRound> kills) {
  private static final int MOST_SCORES = 50;
  private static final int MOST_KILLS = 250;

  record OfScore(long t, Standing standing) {}

  /** A round as it stood after a death, and whether the first team went on to win it. */
  record OfRound(long t, RoundState state, double outcome) {}

  static MatchSample of(MatchCourse course) {
    List<CourseStep> turns = course.turns();
    Map<Integer, Integer> winners = new HashMap<>();
    for (CourseStep turn : turns) {
      Play play = turn.play();
      if (play != null && play.kind() == Play.Kind.ROUND_END && play.team() != Roster.NONE) {
        winners.put(turn.round(), play.team());
      }
    }
    List<OfRound> kills = new ArrayList<>();
    for (CourseStep turn : turns) {
      RoundState state = turn.after().round();
      Integer winner = winners.get(turn.round());
      if (state != null
          && winner != null
          && (turn.is(Play.Kind.KILL) || turn.is(Play.Kind.DEATH))) {
        kills.add(new OfRound(turn.t(), state, 1 - winner));
      }
    }
    Standing last =
        turns.isEmpty() ? Standing.START : turns.get(turns.size() - 1).after().standing();
    return new MatchSample(
        MatchKind.of(course),
        requireNonNull(course.outcome()),
        requireNonNullElse(course.report().durationMs(), 0L),
        Math.max(last.first(), last.second()),
        winners.size(),
        EvenSample.of(turns, MOST_SCORES).stream()
            .map(turn -> new OfScore(turn.t(), turn.before().standing()))
            .toList(),
        EvenSample.of(kills, MOST_KILLS));
  }
}
