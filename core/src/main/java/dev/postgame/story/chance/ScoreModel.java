package dev.postgame.story.chance;

import dev.postgame.report.MatchFormat;
import dev.postgame.report.NumberText;
import dev.postgame.story.course.Standing;
import java.util.List;
import java.util.function.LongToDoubleFunction;

/**
 * The first team's chance to win a match: a logistic function of its lead over the square root of
 * the scoring still to come, which is how far a lead can be expected to drift.
 *
 * @param byRounds whether only rounds score
 */
record ScoreModel(double weight, MatchFormat format, boolean byRounds) {
  /** With this weight the logistic function is closest to the normal one: teams of equal skill. */
  private static final double EVEN_TEAMS = 1.7;

  /** A team that is a player down is also the weaker from then on. */
  private static final double AFTER_LOSSES = 2 * EVEN_TEAMS;

  /** How often there is taken to be scoring in a match of which nothing is known yet. */
  private static final double USUAL_ROUNDS = 6;

  private static final double USUAL_GAINS = 25;
  private static final double USUAL_GOALS = 4;

  /** Even with the clock run out, there may be time for one more. */
  private static final double LEAST_GAINS = 0.1;

  static double defaultWeight(MatchFormat format) {
    return format.decider() == MatchFormat.Decider.LOSSES ? AFTER_LOSSES : EVEN_TEAMS;
  }

  double chance(Standing standing, long t) {
    return Logistic.of(List.of(weight), terms(standing, t));
  }

  double[] terms(Standing standing, long t) {
    double lead = (standing.first() - standing.second()) / standing.step();
    return new double[] {lead / Math.sqrt(Math.max(LEAST_GAINS, gainsLeft(standing, t)))};
  }

  String describe() {
    if (format.decider() == MatchFormat.Decider.LOSSES) {
      return "how many each side has left";
    }
    if (format.scoreLimit() > 0) {
      return "the score, in a race to " + NumberText.exact(format.scoreLimit());
    }
    return format.timeLeft() == null
        ? "the score, with no knowledge of when the match ends"
        : "the score and the time left";
  }

  private double gainsLeft(Standing standing, long t) {
    double soFar = standing.gained() / standing.step();
    double limit = limit(standing);
    double toLimit =
        limit > 0 && Math.max(standing.first(), standing.second()) <= limit
            ? (2 * limit - 1 - standing.first() - standing.second()) / standing.step()
            : Double.POSITIVE_INFINITY;
    LongToDoubleFunction clock = format.timeLeft();
    if (clock != null) {
      // The usual rate counts for as much as half a match's.
      double left = clock.applyAsDouble(t);
      return Math.min(toLimit, left * (soFar + USUAL_GOALS / 2) / (1.5 - left));
    }
    // With no end in sight, a match is as likely to be in its first half as in its second.
    return Double.isFinite(toLimit) ? toLimit : soFar + (byRounds ? USUAL_ROUNDS : USUAL_GAINS);
  }

  private double limit(Standing standing) {
    double past = Math.min(standing.first(), standing.second()) - (format.scoreLimit() - 1);
    return format.overtime() > 0 && past >= 0
        ? format.scoreLimit() + format.overtime() * (Math.floor(past / format.overtime()) + 1)
        : format.scoreLimit();
  }
}
