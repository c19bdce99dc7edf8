package dev.postgame.story.chance;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.postgame.engine.Roster;
import dev.postgame.report.MatchFormat;
import dev.postgame.report.NumberText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Fits the model of one game and mode. A fitted part is kept only if it beats the default on
 * matches that it was not fitted on.
 */
final class GroupFit {
  private static final int FEWEST_MATCHES = 20;
  private static final int FEWEST_ROUNDS = 80;
  private static final int FOLDS = 5;

  /** A score that ends this share of the matches is their limit. */
  private static final double USUAL = 0.6;

  /**
   * The cases of one match are much alike, so the default counts for more than their number says.
   */
  private static final double PULL = 3;

  /** A model's forecasts of a match. */
  private interface Forecaster extends BiConsumer<MatchSample, Forecasts> {}

  private final String game;
  private final String mode;
  private final List<MatchSample> matches;
  private final List<String> findings = new ArrayList<>();

  GroupFit(String game, String mode, List<MatchSample> matches) {
    this.game = game;
    this.mode = mode;
    this.matches = matches;
  }

  /** Returns the item of the file, under comments on how well it does. */
  String yaml() {
    int rounds =
        matches.stream()
            .filter(match -> !match.kills().isEmpty())
            .mapToInt(MatchSample::rounds)
            .sum();
    boolean score =
        beatsDefault(
            "Matches",
            matches.size(),
            FEWEST_MATCHES,
            some -> ofScores(fitScore(some)),
            ofScores(ModelEntry.DEFAULT));
    boolean round =
        rounds > 0
            && beatsDefault(
                "Rounds",
                rounds,
                FEWEST_ROUNDS,
                some -> ofRounds(fitRounds(some)),
                ofRounds(ModelEntry.DEFAULT));
    ModelEntry ofScore = score ? fitScore(matches) : ModelEntry.DEFAULT;
    ModelEntry entry =
        new ModelEntry(
            game,
            mode,
            score || round ? matches.size() : 0,
            ofScore.scoreLimit(),
            ofScore.overtime(),
            ofScore.lengthMs(),
            ofScore.lead(),
            round ? fitRounds(matches).rounds() : null);
    return ModelFile.format(entry) + "  # " + String.join("\n  # ", findings) + "\n";
  }

  private boolean beatsDefault(
      String what,
      int count,
      int fewest,
      Function<List<MatchSample>, Forecaster> fit,
      Forecaster byDefault) {
    Forecasts usual = new Forecasts();
    matches.forEach(match -> byDefault.accept(match, usual));
    boolean enough = count >= fewest && matches.size() > 1;
    Forecasts fitted = enough ? heldOut(fit) : usual;
    boolean better = fitted.brier() < usual.brier();
    findings.add(
        what
            + ": "
            + count
            + ". Brier score "
            + NumberText.rounded(usual.brier(), 3)
            + " by default"
            + (enough
                ? ", " + NumberText.rounded(fitted.brier(), 3) + " fitted"
                : "; a fit needs " + fewest + ", of several matches")
            + (better ? "." : ", so the default stays."));
    findings.add("  " + (better ? fitted : usual).calibration());
    return better;
  }

  /** Forecasts each match by a model that was fitted without it. */
  private Forecasts heldOut(Function<List<MatchSample>, Forecaster> fit) {
    Forecasts forecasts = new Forecasts();
    for (int fold = 0; fold < Math.min(FOLDS, matches.size()); fold++) {
      Forecaster model = fit.apply(part(fold, false));
      part(fold, true).forEach(match -> model.accept(match, forecasts));
    }
    return forecasts;
  }

  private List<MatchSample> part(int fold, boolean inside) {
    return IntStream.range(0, matches.size())
        .filter(i -> (i % FOLDS == fold) == inside)
        .mapToObj(matches::get)
        .toList();
  }

  private static Forecaster ofScores(ModelEntry entry) {
    return (match, forecasts) -> {
      ScoreModel model = entry.scoreModel(match.kind());
      match
          .scores()
          .forEach(at -> forecasts.add(model.chance(at.standing(), at.t()), match.outcome()));
    };
  }

  private static Forecaster ofRounds(ModelEntry entry) {
    return (match, forecasts) -> {
      RoundModel model = entry.roundModel(match.kind());
      match.kills().forEach(at -> forecasts.add(model.chance(at.state(), at.t()), at.outcome()));
    };
  }

  private static ModelEntry fitScore(List<MatchSample> matches) {
    MatchFormat logged = matches.get(0).kind().format();
    ModelEntry end =
        logged.decider() == MatchFormat.Decider.POINTS && logged.timeLeft() == null
            ? usualEnd(matches)
            : ModelEntry.DEFAULT;
    List<Logistic.Example> examples = new ArrayList<>();
    for (MatchSample match : matches) {
      ScoreModel model = end.scoreModel(match.kind());
      match
          .scores()
          .forEach(
              at ->
                  examples.add(
                      new Logistic.Example(model.terms(at.standing(), at.t()), match.outcome())));
    }
    double lead = Logistic.fit(examples, List.of(ScoreModel.defaultWeight(logged)), PULL).get(0);
    // A lead that tells nothing is written as the least weight that a file can hold.
    return new ModelEntry(
        "", "", 0, end.scoreLimit(), end.overtime(), end.lengthMs(), Math.max(0.01, lead), null);
  }

  /** Finds the score at which most matches end, or else their median length. */
  private static ModelEntry usualEnd(List<MatchSample> matches) {
    TreeMap<Double, Long> tops =
        matches.stream().collect(groupingBy(MatchSample::topScore, TreeMap::new, counting()));
    double limit = Collections.max(tops.entrySet(), Map.Entry.comparingByValue()).getKey();
    if (limit > 0 && tops.getOrDefault(limit, 0L) >= USUAL * matches.size()) {
      Double higher = tops.higherKey(limit);
      return new ModelEntry("", "", 0, limit, higher == null ? 0 : higher - limit, 0, 0, null);
    }
    long[] lengths = matches.stream().mapToLong(MatchSample::lengthMs).sorted().toArray();
    return new ModelEntry("", "", 0, 0, 0, lengths[lengths.length / 2] / 1000 * 1000, 0, null);
  }

  private static ModelEntry fitRounds(List<MatchSample> matches) {
    RoundModel prior = RoundModel.defaultFor(matches.get(0).kind().oneLife());
    List<Logistic.Example> examples =
        matches.stream()
            .flatMap(match -> match.kills().stream())
            .filter(at -> prior.soleSurvivors(at.state()) == Roster.NONE)
            .map(at -> new Logistic.Example(RoundModel.terms(at.state(), at.t()), at.outcome()))
            .toList();
    return new ModelEntry("", "", 0, 0, 0, 0, 0, Logistic.fit(examples, prior.weights(), PULL));
  }
}
