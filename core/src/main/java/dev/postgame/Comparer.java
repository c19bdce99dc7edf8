package dev.postgame;

import dev.postgame.balance.MatchView;
import dev.postgame.compare.ComparisonBuilder;
import dev.postgame.compare.ComparisonRules;
import dev.postgame.compare.FigureLimit;
import dev.postgame.compare.FigureSelector;
import dev.postgame.compare.Grouping;
import dev.postgame.compare.ValuePattern;
import dev.postgame.model.Comparison;
import dev.postgame.model.Report;
import dev.postgame.spi.Game;
import dev.postgame.summary.AbsentGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares two groups of matches, and keeps none of their reports. Set it up, add the reports, and
 * finish:
 *
 * <pre>{@code
 * Comparer comparer = Comparer.by(postgame, "build", null, null).like("map");
 * postgame.analyze(paths, comparer::add);
 * Comparison comparison = comparer.finish();
 * }</pre>
 *
 * <p>A key is {@code map}, {@code game}, {@code date}, {@code folder}, a tag, a detail, or a column
 * of text such as {@code players.ship}. A value may be a range, {@code FROM..TO}. Figures are named
 * {@code TABLE}, {@code TABLE.METRIC} or {@code TABLE.ROW.METRIC}. Whatever does not suit the
 * matches throws {@link IllegalArgumentException}, with a message for the user.
 */
public final class Comparer {
  private final List<Game> games;
  private final ComparisonRules rules = new ComparisonRules();
  private final ComparisonBuilder builder;

  private Comparer(Postgame postgame, Grouping grouping) {
    games = postgame.games();
    builder = new ComparisonBuilder(rules, grouping);
  }

  private Comparer(Postgame postgame, String nameA, String nameB) {
    games = postgame.games();
    builder = new ComparisonBuilder(rules, nameA, nameB);
  }

  /** Starts with two groups that are filled by {@link #addToA} and {@link #addToB}. */
  public static Comparer between(Postgame postgame, String nameA, String nameB) {
    return new Comparer(postgame, nameA, nameB);
  }

  /**
   * Starts with groups that {@link #add} fills by a key. A null value stands for all others. If
   * both are null the key must have two values, and the earlier is the first group.
   */
  public static Comparer by(Postgame postgame, String key, @Nullable String a, @Nullable String b) {
    return new Comparer(postgame, Grouping.by(key, a, b));
  }

  /** As above, with the values before this one in the first group, and the rest in the second. */
  public static Comparer at(Postgame postgame, String key, String value) {
    return new Comparer(postgame, Grouping.at(key, value));
  }

  /** Compares only matches that have the same value for this key, and averages the results. */
  public Comparer like(String key) {
    rules.like.add(key);
    return this;
  }

  /** Takes only the matches with this value. */
  public Comparer where(String key, String value) {
    rules.where.add(new ValuePattern(key, value));
    return this;
  }

  /** Takes only the matches of the team with this id or name, and in them only its rows. */
  public Comparer team(String name) {
    rules.team = name;
    return this;
  }

  /** Compares these figures, with any others so named, in place of all. */
  public Comparer only(String figures) {
    rules.only.add(new FigureSelector(figures));
    return this;
  }

  /** Holds these figures of the second group against an upper bound. */
  public Comparer atMost(String figures, double limit) {
    rules.bounds.add(new FigureLimit(new FigureSelector(figures), true, limit));
    return this;
  }

  /** Holds these figures of the second group against a lower bound. */
  public Comparer atLeast(String figures, double limit) {
    rules.bounds.add(new FigureLimit(new FigureSelector(figures), false, limit));
    return this;
  }

  /** Adds a match to the group that its value fits. */
  public void add(Report report) {
    builder.add(view(report));
  }

  /** Adds a match to the first group. */
  public void addToA(Report report) {
    builder.add(view(report), 0);
  }

  /** Adds a match to the second group. */
  public void addToB(Report report) {
    builder.add(view(report), 1);
  }

  /** Returns what differs between the matches added so far. */
  public Comparison finish() {
    return builder.build();
  }

  private MatchView view(Report report) {
    return new MatchView(report, AbsentGame.unlessAmong(games, report.game()));
  }
}
