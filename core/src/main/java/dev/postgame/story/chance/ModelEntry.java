package dev.postgame.story.chance;

import dev.postgame.report.MatchFormat;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a file lays over the default model for one game and mode. A number that is 0 is not given.
 *
 * @param mode the matches' tag {@code mode}; empty for any
 * @param matches how many it was fitted on
 * @param lead the weight of a lead
 * @param rounds the weights of {@link RoundModel#TERMS}
 */
record ModelEntry(
    String game,
    String mode,
    int matches,
    double scoreLimit,
    double overtime,
    long lengthMs,
    double lead,
    @Nullable List<Double> rounds) {
  static final ModelEntry DEFAULT = new ModelEntry("", "", 0, 0, 0, 0, 0, null);

  /** A match that outlasts the usual length may go on for a while yet. */
  private static final double LEAST_LEFT = 0.05;

  boolean isFor(String otherGame, String otherMode) {
    return game.equalsIgnoreCase(otherGame) && mode.equalsIgnoreCase(otherMode);
  }

  ScoreModel scoreModel(MatchKind kind) {
    MatchFormat logged = lengthMs > 0 ? kind.format() : kind.formatOrUsual();
    LongToDoubleFunction clock = t -> Math.max(LEAST_LEFT, 1 - (double) t / lengthMs);
    MatchFormat format =
        new MatchFormat(
            logged.decider(),
            scoreLimit > 0 ? scoreLimit : logged.scoreLimit(),
            scoreLimit > 0 ? overtime : logged.overtime(),
            lengthMs > 0 ? clock : logged.timeLeft());
    return new ScoreModel(
        lead > 0 ? lead : ScoreModel.defaultWeight(format), format, kind.byRounds());
  }

  RoundModel roundModel(MatchKind kind) {
    return rounds == null
        ? RoundModel.defaultFor(kind.oneLife())
        : new RoundModel(rounds, kind.oneLife());
  }
}
