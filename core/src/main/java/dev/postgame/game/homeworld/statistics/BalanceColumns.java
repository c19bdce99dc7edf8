package dev.postgame.game.homeworld.statistics;

import dev.postgame.model.Column;
import dev.postgame.model.Column.Type;
import dev.postgame.model.Total;

/** The columns of the totals across games. */
final class BalanceColumns {
  static final Column FOLDER =
      Column.of(
          "folder",
          "Folder",
          Type.TEXT,
          "The path that the games came from, if there are several.");
  static final Column MATCHUP =
      Column.of(
          "matchup",
          "Match-up",
          Type.TEXT,
          "The races in the game. The log does not tell who was allied.");
  static final Column GAMES = figure("games", "Games", Type.COUNT, "Games in the sample.");
  static final Column FLEETS =
      figure(
          "fleets",
          "Fleets",
          Type.COUNT,
          "Fleets in the sample: one for each player in each game.");
  static final Column BUILD_RATE =
      figure("build_rate", "Built by", Type.SHARE, "The share of those fleets that had the type.");
  static final Column SPENDING_SHARE =
      figure(
          "spending_share",
          "Of spending",
          Type.SHARE,
          "The type's share of all the value that those fleets built.");
  static final Column SURVIVAL_RATE =
      figure(
          "survival_rate",
          "Survival",
          Type.SHARE,
          "The share of the squadrons that were alive at the end.");
  static final Column MEAN_COST =
      figure("mean_cost", "Cost", Type.AMOUNT, "The mean value of a squadron.").in("RU");
  static final Column RESEARCH_RATE =
      figure(
          "research_rate",
          "Researched by",
          Type.SHARE,
          "The share of those fleets that completed it.");
  static final Column AHEAD_RATE =
      figure(
          "ahead_rate",
          "Ended ahead",
          Type.SHARE,
          "The share of the games that ended with a fleet of this race alone the most valuable. It is not a win rate.");
  static final Column VALUE_SURVIVAL_RATE =
      figure(
          "value_survival_rate",
          "Value surviving",
          Type.SHARE,
          "Value surviving over value built.");
  static final Column MEAN_VALUE_BUILT =
      figure("mean_value_built", "Mean built", Type.AMOUNT, "The mean value built by a fleet.")
          .in("RU");
  static final Column MEAN_UPGRADES =
      figure(
              "mean_upgrades",
              "Mean upgrades",
              Type.AMOUNT,
              "The mean number of a fleet's upgrades.")
          .secondary();
  static final Column SHORTEST =
      figure("shortest_ms", "Shortest", Type.DURATION, "The shortest game.");
  static final Column LOWER_QUARTILE =
      figure(
          "lower_quartile_ms",
          "Lower quartile",
          Type.DURATION,
          "A quarter of the games were shorter.");
  static final Column MEDIAN =
      figure("median_ms", "Median", Type.DURATION, "Half of the games were shorter.");
  static final Column UPPER_QUARTILE =
      figure(
          "upper_quartile_ms",
          "Upper quartile",
          Type.DURATION,
          "A quarter of the games were longer.");
  static final Column LONGEST = figure("longest_ms", "Longest", Type.DURATION, "The longest game.");
  static final Column MEAN = figure("mean_ms", "Mean", Type.DURATION, "The mean length.");

  private BalanceColumns() {}

  /** Returns a column whose rows overlap or are averages, and so do not add up. */
  static Column figure(String key, String label, Type type, String definition) {
    return Column.of(key, label, type, definition).totalled(Total.Simple.NONE);
  }
}
