package dev.postgame.season.rating;

import dev.postgame.season.league.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rates teams, or players, with each match as one period. A line-up is as strong as the mean of its
 * members, so each is credited with what the line-up did beyond expectation.
 */
public final class RatingHistory {
  /** Those who shared an outcome: one team, or its players. */
  public record Lineup(List<String> members, Outcome outcome) {}

  private final Map<String, List<RatingPoint>> points = new HashMap<>();
  private final List<Double> winnersChances = new ArrayList<>();

  /** Matches must come in the order of play. */
  public void add(int match, List<Lineup> lineups) {
    List<Lineup> withMembers =
        lineups.stream().filter(lineup -> !lineup.members.isEmpty()).toList();
    List<Rating> means = withMembers.stream().map(this::mean).toList();
    for (int own = 0; own < withMembers.size(); own++) {
      Outcome outcome = withMembers.get(own).outcome;
      List<Rating> opponents = new ArrayList<>();
      for (int other = 0; other < withMembers.size(); other++) {
        if (other != own && outcome.isDecidedAgainst(withMembers.get(other).outcome)) {
          opponents.add(means.get(other));
        }
      }
      if (!opponents.isEmpty()) {
        rate(match, withMembers.get(own), means.get(own), opponents);
        if (withMembers.size() == 2 && outcome == Outcome.WON) {
          winnersChances.add(Glicko2.expectedScore(means.get(own), opponents.get(0)));
        }
      }
    }
  }

  public List<RatingPoint> of(String id) {
    return List.copyOf(points.getOrDefault(id, List.of()));
  }

  /** Returns null if there was no match to predict. */
  public @Nullable PredictionScore prediction() {
    return winnersChances.isEmpty() ? null : PredictionScore.of(winnersChances);
  }

  private void rate(int match, Lineup lineup, Rating mean, List<Rating> opponents) {
    double score =
        switch (lineup.outcome) {
          case WON -> 1;
          case DRAWN -> 0.5;
          case LOST -> 0;
        };
    for (String member : lineup.members) {
      Rating before = latest(member);
      // Shifting the opponents gives the member the odds of the whole line-up.
      double shift = before.value() - mean.value();
      List<Glicko2.Encounter> games = new ArrayList<>();
      for (Rating other : opponents) {
        games.add(
            new Glicko2.Encounter(
                new Rating(other.value() + shift, other.deviation(), other.volatility()), score));
      }
      points
          .computeIfAbsent(member, unused -> new ArrayList<>())
          .add(new RatingPoint(match, Glicko2.after(before, games)));
    }
  }

  private Rating mean(Lineup lineup) {
    double value = 0;
    double variance = 0;
    for (String member : lineup.members) {
      Rating rating = latest(member);
      value += rating.value();
      variance += rating.deviation() * rating.deviation();
    }
    int size = lineup.members.size();
    return new Rating(value / size, Math.sqrt(variance / size), Rating.NEWCOMER.volatility());
  }

  private Rating latest(String id) {
    List<RatingPoint> history = points.get(id);
    return history == null ? Rating.NEWCOMER : history.get(history.size() - 1).rating();
  }
}
