package dev.postgame.story.chance;

import dev.postgame.story.course.CourseStep;
import dev.postgame.story.course.RoundState;
import dev.postgame.story.course.Standing;
import org.jspecify.annotations.Nullable;

/** The first team's chances in one match. */
public final class ChanceModel {
  private final ScoreModel score;
  private final @Nullable RoundModel rounds;
  private final int fittedOn;

  ChanceModel(ScoreModel score, @Nullable RoundModel rounds, int fittedOn) {
    this.score = score;
    this.rounds = rounds;
    this.fittedOn = fittedOn;
  }

  /** Returns whether the chance changes as time passes. */
  public boolean followsClock() {
    return score.format().timeLeft() != null;
  }

  /** Returns the chance to win the round under way, or null if there is none or no model of it. */
  public @Nullable Double ofRound(CourseStep.Known known, long t) {
    RoundState round = known.round();
    return rounds == null || round == null ? null : rounds.chance(round, t);
  }

  public boolean knowsRounds() {
    return rounds != null;
  }

  /** Returns the chance to win the match, over both ends of the round under way. */
  public double ofMatch(CourseStep.Known known, long t) {
    Standing now = known.standing();
    Double round = ofRound(known, t);
    return round == null
        ? score.chance(now, t)
        : round * score.chance(now.with(0, now.first() + now.step()), t)
            + (1 - round) * score.chance(now.with(1, now.second() + now.step()), t);
  }

  /** Says what the chances rest on. */
  public String describe() {
    return "The chance to win follows "
        + score.describe()
        + (rounds == null
            ? ""
            : ", and in each round who is alive, their health, the objective and who won the last")
        + (fittedOn > 0
            ? ". It was fitted on " + fittedOn + " of your matches."
            : ". It is an estimate, which postgame fit can fit to your own matches.");
  }
}
