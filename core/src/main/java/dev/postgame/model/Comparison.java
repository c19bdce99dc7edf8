package dev.postgame.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What differs between two groups of matches.
 *
 * @param like the keys by which like was compared with like; empty if it was not
 * @param changes every figure compared, the clearest first
 * @param bounds how the second group keeps each stated bound, the broken ones first
 * @param maps empty unless the reports had their {@link Report#visuals visuals}
 * @param caveats what the reader should know before trusting it
 */
public record Comparison(
    Group a,
    Group b,
    List<String> like,
    List<Change> changes,
    List<BoundCheck> bounds,
    List<MapChange> maps,
    Problems caveats) {

  /** Returns the changes that are more than chance. */
  public List<Change> clearChanges() {
    return changes.stream().filter(change -> change.verdict() != Verdict.UNCLEAR).toList();
  }

  /** Returns whether the second group is surely beyond one of the bounds. */
  public boolean breaksBound() {
    return bounds.stream().anyMatch(bound -> bound.status() == BoundStatus.BROKEN);
  }

  /** One side of the comparison. */
  public record Group(String name, long matches) {}

  /** Which way a figure went, after allowing for the number of figures compared. */
  public enum Verdict {
    UP,
    DOWN,
    /** The difference may be chance. That does not show that there is none. */
    UNCLEAR
  }

  /** A 95% interval. */
  public record Interval(double low, double high) {}

  /**
   * What is measured.
   *
   * @param table the key of the table that it comes from
   * @param row its subject, such as a weapon; null for a figure of the whole match
   */
  public record Subject(String table, String tableTitle, @Nullable String row, Column metric) {}

  /**
   * One figure in both groups.
   *
   * @param interval of {@code b - a}; null if a group has only one match
   * @param matchesNeeded for an unclear difference, about how many matches a side would show one of
   *     its size; otherwise null
   */
  public record Change(
      Subject subject,
      double a,
      double b,
      @Nullable Interval interval,
      Verdict verdict,
      @Nullable Long matchesNeeded) {}

  /** Where a figure's interval lies. */
  public enum BoundStatus {
    /** Wholly beyond the bound. */
    BROKEN,
    /** Across it, or there is no interval. */
    UNCLEAR,
    /** Wholly within it. */
    KEPT
  }

  /** One figure of the second group, held against a bound. */
  public record BoundCheck(
      Subject subject,
      boolean atMost,
      double limit,
      double value,
      @Nullable Interval interval,
      BoundStatus status) {}

  /**
   * One kind of heatmap on one map. Cells are numbered as a {@link Heatmap}'s are, and each weight
   * is a share of its group's total.
   *
   * @param heatmap has the layers of the first group and the second, as time slices 0 and 1
   * @param clearCells those whose difference is more than chance
   */
  public record MapChange(
      String map,
      Arena arena,
      long matchesA,
      long matchesB,
      Heatmap heatmap,
      List<Integer> clearCells) {}
}
