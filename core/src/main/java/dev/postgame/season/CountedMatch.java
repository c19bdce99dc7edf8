package dev.postgame.season;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.season.league.Outcome;
import dev.postgame.season.league.TeamResult;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What a table counts as one match: one report, or two that are halves. */
record CountedMatch(List<SeasonMatch> parts, List<TeamResult> results) {
  static CountedMatch of(SeasonMatch match) {
    return new CountedMatch(List.of(match), match.results());
  }

  /**
   * Returns those of a series. Where halves are logged apart, two results in a row on one map are
   * such.
   */
  static List<CountedMatch> of(List<SeasonMatch> series, boolean halvesInOwnLogs) {
    List<CountedMatch> countedMatches = new ArrayList<>();
    Deque<SeasonMatch> left = new ArrayDeque<>(series);
    while (!left.isEmpty()) {
      SeasonMatch first = left.removeFirst();
      boolean halves = halvesInOwnLogs && !left.isEmpty() && areHalves(first, left.getFirst());
      countedMatches.add(halves ? ofHalves(first, left.removeFirst()) : of(first));
    }
    return countedMatches;
  }

  /** Returns the results of several taken together, where the score is in matches won. */
  static List<TeamResult> byWins(List<CountedMatch> countedMatches) {
    return byTotal(
        countedMatches.stream().flatMap(counted -> counted.results.stream()),
        result -> result.outcome() == Outcome.WON ? 1 : 0);
  }

  SeasonMatch last() {
    return parts.get(parts.size() - 1);
  }

  private static boolean areHalves(SeasonMatch first, SeasonMatch second) {
    return Objects.equals(first.map(), second.map())
        && !first.results().isEmpty()
        && !second.results().isEmpty();
  }

  /** A winner that a correction gives to either half takes the match, as after a forfeit. */
  private static CountedMatch ofHalves(SeasonMatch first, SeasonMatch second) {
    List<TeamResult> totals =
        byTotal(
            Stream.concat(first.results().stream(), second.results().stream()),
            result -> requireNonNullElse(result.score(), 0.0));
    Map<String, Outcome> awarded = new HashMap<>();
    Stream.of(first, second)
        .filter(SeasonMatch::winnerCorrected)
        .forEach(
            half -> half.results().forEach(result -> awarded.put(result.team(), result.outcome())));
    return new CountedMatch(
        List.of(first, second),
        totals.stream()
            .map(
                total ->
                    new TeamResult(
                        total.team(),
                        awarded.getOrDefault(total.team(), total.outcome()),
                        total.score()))
            .toList());
  }

  private static List<TeamResult> byTotal(
      Stream<TeamResult> results, ToDoubleFunction<TeamResult> figure) {
    Map<String, Double> totals = new LinkedHashMap<>();
    results.forEach(
        result -> totals.merge(result.team(), figure.applyAsDouble(result), Double::sum));
    double top = totals.values().stream().max(Double::compare).orElse(0.0);
    Outcome atTheTop =
        Collections.frequency(totals.values(), top) > 1 ? Outcome.DRAWN : Outcome.WON;
    return totals.entrySet().stream()
        .map(
            total ->
                new TeamResult(
                    total.getKey(),
                    total.getValue() < top ? Outcome.LOST : atTheTop,
                    total.getValue()))
        .toList();
  }
}
