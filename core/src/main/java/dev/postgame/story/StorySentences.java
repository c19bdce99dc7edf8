package dev.postgame.story;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.engine.BinarySearch;
import dev.postgame.model.Moment;
import dev.postgame.model.Story;
import dev.postgame.report.ResultLine;
import dev.postgame.story.course.CourseStep;
import dev.postgame.story.course.MatchCourse;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells a match in a few sentences: its opening, the winner's low point and best run, the moments
 * that decided most, and the result.
 */
final class StorySentences {
  private static final int FEWEST = 3;
  private static final int MOST = 5;
  private static final int MOST_OF_A_KIND = 2;

  /** A moment that swung less is told only for want of others. */
  private static final double MINOR = 0.03;

  /** A smaller swing rounds to nothing. */
  private static final double WORTH_TELLING = 0.005;

  private final MatchCourse course;
  private final List<Story.Round> rounds;
  private final List<Moment> picked = new ArrayList<>();
  private final List<Moment> told = new ArrayList<>();

  StorySentences(MatchCourse course, List<Story.Round> rounds) {
    this.course = course;
    this.rounds = rounds;
  }

  static String percent(double share) {
    return Math.round(share * 100) + "%";
  }

  /** The curve is empty where there is no model. */
  List<Moment> tell(List<WeighedMoment> moments, List<CourseStep> turns, List<Story.Chance> curve) {
    if (rounds.isEmpty()) {
      moments.stream().filter(StorySentences::scores).findFirst().ifPresent(this::add);
    }
    if (!curve.isEmpty()) {
      int ahead = curve.get(curve.size() - 1).p() >= 0.5 ? 0 : 1;
      CurveTurningPoints fortunes = new CurveTurningPoints(ahead, teamName(ahead), turns, curve);
      fortunes.lowPoint().ifPresent(told::add);
      fortunes.bestRun().ifPresent(told::add);
    }
    List<WeighedMoment> ranked =
        moments.stream().sorted(comparingDouble(WeighedMoment::importance).reversed()).toList();
    for (int i = 0; i < ranked.size() && told.size() < MOST - 1; i++) {
      boolean matters =
          curve.isEmpty() || ranked.get(i).importance() >= MINOR || told.size() < FEWEST - 1;
      if (matters && isNew(ranked.get(i))) {
        add(ranked.get(i));
      }
    }
    told.sort(comparingLong(Moment::t).thenComparing(each -> each.kind().equals("low_point")));
    addResult();
    return List.copyOf(told);
  }

  private static boolean scores(WeighedMoment weighed) {
    return WeighedMoment.OPENINGS.contains(weighed.moment().kind());
  }

  /** Moments that overlap, such as a multi-kill and the wipe that it made, tell of one thing. */
  private boolean isNew(WeighedMoment weighed) {
    Moment moment = weighed.moment();
    if (scores(weighed) && rounds.isEmpty()) {
      return picked.stream()
          .noneMatch(other -> other.t() == moment.t() && other.text().equals(moment.text()));
    }
    return picked.stream()
            .noneMatch(other -> other.t() <= moment.end() && moment.t() <= other.end())
        && picked.stream().filter(other -> other.kind().equals(moment.kind())).count()
            < MOST_OF_A_KIND;
  }

  private void add(WeighedMoment weighed) {
    Moment moment = weighed.moment();
    double swing = weighed.swing();
    int round = BinarySearch.first(rounds, each -> each.t() > moment.t());
    String text =
        moment.text()
            + (round == 0 ? "" : " (round " + round + ")")
            + (Math.abs(swing) < WORTH_TELLING
                ? "."
                : ", a swing of "
                    + percent(weighed.importance())
                    + " to "
                    + teamName(swing > 0 ? 0 : 1)
                    + ".");
    picked.add(moment);
    told.add(
        new Moment(
            moment.t(), moment.end(), moment.kind(), text, moment.players(), weighed.importance()));
  }

  private void addResult() {
    String result = ResultLine.of(course.report());
    if (result != null) {
      long last = told.isEmpty() ? 0 : told.get(told.size() - 1).t();
      long end = Math.max(last, requireNonNullElse(course.report().durationMs(), last));
      told.add(new Moment(end, end, "result", result + ".", List.of()));
    }
  }

  private String teamName(int team) {
    return course.roster().teamName(team);
  }
}
