package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What decided a match.
 *
 * @param sentences up to five that tell it, in order, each with the time to watch
 * @param standOuts the players who led in something to be proud of, the weightiest first
 * @param rounds the account of each round; empty for a match without them
 * @param winProbability one team's chance to win the match; empty where there is no model
 * @param roundProbability the same team's chance to win the round under way
 * @param method what the chances and the moments' importance rest on, in plain words
 */
public record Story(
    List<Moment> sentences,
    List<StandOut> standOuts,
    List<Round> rounds,
    List<Chance> winProbability,
    List<Chance> roundProbability,
    String method) {
  /** The story of a match that was not weighed. */
  public static final Story NONE =
      new Story(List.of(), List.of(), List.of(), List.of(), List.of(), "");

  /**
   * A team's chance, from 0 to 1, from time {@code t} on. It rests on nothing that came later.
   *
   * @param round counted from 1; null for the chance to win the match
   */
  public record Chance(long t, String team, double p, @Nullable Integer round) {}

  /** Those who share the best value in a column of the players table. */
  public record StandOut(String column, List<String> players) {}

  /**
   * One round.
   *
   * @param round counted from 1, as in the table of rounds
   * @param end when it was decided, or null if the log does not tell
   * @param how such as "bomb defused", or null if the log does not tell
   * @param plays its kills, objectives and clutches. Their importance is to the round
   */
  public record Round(
      int round,
      long t,
      @Nullable Long end,
      @Nullable String winner,
      @Nullable String how,
      List<Moment> plays) {}
}
