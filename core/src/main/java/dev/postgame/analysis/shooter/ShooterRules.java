package dev.postgame.analysis.shooter;

import dev.postgame.engine.RunSettings;
import dev.postgame.spi.Setting;
import dev.postgame.spi.Settings;
import java.util.List;

/**
 * What shooters disagree on, and the thresholds of key moments. Times are milliseconds.
 *
 * @param assistMs the longest time from damage to death that makes an assist
 * @param tradeMs a kill is traded by one that follows in less than this
 * @param posthumousMs how long after their death a player's grenade or rocket may still land
 */
public record ShooterRules(long assistMs, long tradeMs, long posthumousMs, double killPoints) {
  public static final ShooterRules DEFAULT = new ShooterRules(5000, 5000, 0, 1);

  private static final Setting<Long> ASSIST =
      Setting.time("assist-ms", "Longest time from damage to death that makes an assist (5000).");
  private static final Setting<Long> TRADE =
      Setting.time("trade-ms", "A kill is traded by one that follows in less than this (5000).");
  private static final Setting<Long> POSTHUMOUS =
      Setting.time(
          "posthumous-ms", "How long the dead may still hit and kill with no warning (0).");
  private static final Setting<Double> KILL_POINTS =
      new Setting<>(
          "kill-points",
          "N",
          "Points that a kill adds to its team's score (1).",
          ShooterRules::points);

  static final Setting<Integer> MULTI_KILL_COUNT =
      Setting.count("multi-kill-count", 2, "Kills that make a multi-kill (3).");
  static final Setting<Long> MULTI_KILL_WINDOW =
      Setting.time("multi-kill-ms", "Time within which they must fall (10000).");
  static final Setting<Long> WIPE_WINDOW =
      Setting.time(
          "team-wipe-ms", "Time within which over half a team must die for a wipe (15000).");
  static final Setting<Integer> STREAK_COUNT =
      Setting.count("streak-count", 2, "Kills in one life that make a streak (5).");

  public static final List<Setting<?>> SETTINGS =
      List.of(TRADE, KILL_POINTS, MULTI_KILL_COUNT, MULTI_KILL_WINDOW, WIPE_WINDOW, STREAK_COUNT);

  /** Those of a game that logs no assists of its own, and whose dead are checked for acting. */
  public static final List<Setting<?>> REPLAY_SETTINGS = List.of(ASSIST, POSTHUMOUS);

  /** Returns these rules with the user's flags laid over them. */
  public ShooterRules overriddenBy(Settings settings) {
    return new ShooterRules(
        settings.get(ASSIST).orElse(assistMs),
        settings.get(TRADE).orElse(tradeMs),
        settings.get(POSTHUMOUS).orElse(posthumousMs),
        settings.get(KILL_POINTS).orElse(killPoints));
  }

  private static double points(String text) {
    double points = RunSettings.numbers(text, 1).get(0);
    if (points < 0) {
      throw new IllegalArgumentException("points cannot be negative");
    }
    return points;
  }
}
