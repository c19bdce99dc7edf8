package dev.postgame.story;

import static java.util.Comparator.comparingDouble;

import dev.postgame.engine.BinarySearch;
import dev.postgame.model.Moment;
import dev.postgame.model.Story;
import dev.postgame.report.NumberText;
import dev.postgame.story.course.CourseStep;
import dev.postgame.story.course.Play;
import dev.postgame.story.course.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads from the curve how one team's match turned.
 *
 * @param team 0 or 1
 */
record CurveTurningPoints(int team, String name, List<CourseStep> turns, List<Story.Chance> curve) {
  private static final int SHORTEST_RUN = 3;

  /** A winner whose chance fell below this came back. */
  private static final double BEHIND = 0.3;

  Optional<Moment> lowPoint() {
    return curve.stream()
        .min(comparingDouble(this::own))
        .filter(low -> own(low) < BEHIND)
        .map(this::tellLowPoint);
  }

  /** Finds the unanswered scoring that added most to the team's chance. */
  Optional<Moment> bestRun() {
    List<CourseStep> scoring =
        turns.stream()
            .filter(turn -> !turn.before().standing().hasScoresOf(turn.after().standing()))
            .toList();
    List<List<CourseStep>> runs = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= scoring.size(); i++) {
      if (i == scoring.size() || gain(scoring.get(i), team) <= gain(scoring.get(i), 1 - team)) {
        runs.add(scoring.subList(start, i));
        start = i + 1;
      }
    }
    return runs.stream()
        .filter(run -> run.size() >= SHORTEST_RUN && chanceAfter(run) > chanceBefore(run))
        .max(comparingDouble(run -> chanceAfter(run) - chanceBefore(run)))
        .map(this::tellRun);
  }

  private Moment tellLowPoint(Story.Chance low) {
    int played = BinarySearch.first(turns, turn -> turn.t() > low.t());
    Standing standing = played == 0 ? Standing.START : turns.get(played - 1).after().standing();
    String text =
        "At "
            + score(standing)
            + ", "
            + name
            + " is down to a chance of "
            + StorySentences.percent(own(low))
            + ".";
    return new Moment(low.t(), low.t(), "low_point", text, List.of());
  }

  private Moment tellRun(List<CourseStep> run) {
    CourseStep first = run.get(0);
    CourseStep last = run.get(run.size() - 1);
    String text =
        name
            + (run.stream().allMatch(turn -> turn.is(Play.Kind.ROUND_END))
                ? " takes rounds " + first.round() + " to " + last.round()
                : " scores " + run.size() + " times in a row")
            + ", from "
            + score(first.before().standing())
            + " to "
            + score(last.after().standing())
            + ", and its chance goes from "
            + StorySentences.percent(chanceBefore(run))
            + " to "
            + StorySentences.percent(chanceAfter(run))
            + ".";
    double gain = ChanceCurves.brief(chanceAfter(run) - chanceBefore(run));
    return new Moment(startOf(first), last.t(), "run", text, List.of(), gain);
  }

  /** A round is won from its start. */
  private long startOf(CourseStep turn) {
    return turn.is(Play.Kind.ROUND_END)
        ? turns.get(BinarySearch.first(turns, other -> other.round() >= turn.round())).t()
        : turn.t();
  }

  private double chanceBefore(List<CourseStep> run) {
    return chanceAt(startOf(run.get(0)) - 1);
  }

  private double chanceAfter(List<CourseStep> run) {
    return chanceAt(run.get(run.size() - 1).t());
  }

  private double chanceAt(long t) {
    return own(curve.get(Math.max(0, BinarySearch.first(curve, at -> at.t() > t) - 1)));
  }

  private double own(Story.Chance chance) {
    return team == 0 ? chance.p() : 1 - chance.p();
  }

  private String score(Standing standing) {
    return NumberText.exact(standing.of(team)) + ":" + NumberText.exact(standing.of(1 - team));
  }

  private static double gain(CourseStep turn, int team) {
    return turn.after().standing().of(team) - turn.before().standing().of(team);
  }
}
