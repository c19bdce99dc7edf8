package dev.postgame.statistics;

import java.util.List;
import java.util.function.Predicate;
import org.hipparchus.distribution.continuous.NormalDistribution;

/** Decides which of many differences are more than chance. */
public final class Significance {
  /** How often equal groups may raise an alarm. */
  public static final double LEVEL = 0.05;

  private static final double POWER = 0.8;
  private static final double LEAST_P = 1e-15;
  private static final NormalDistribution NORMAL = new NormalDistribution();

  private Significance() {}

  /** Holm's method: the chance of any false finding among these is at most {@code level}. */
  public static Predicate<GroupDifference> amongFigures(List<GroupDifference> all, double level) {
    double[] ps = sortedPs(all);
    int found = 0;
    while (found < ps.length && ps[found] <= level / (ps.length - found)) {
      found++;
    }
    return upTo(ps, found);
  }

  /**
   * Benjamini and Hochberg's method, for a map's thousands of cells: about 5% of those found are
   * false.
   */
  public static Predicate<GroupDifference> amongPlaces(List<GroupDifference> all) {
    double[] ps = sortedPs(all);
    int found = ps.length;
    while (found > 0 && ps[found - 1] > LEVEL * found / ps.length) {
      found--;
    }
    return upTo(ps, found);
  }

  /**
   * Returns whether any difference could be clear among so many figures. It could if the starkest
   * would be: one value in all matches of a group, and another in all of the other's.
   */
  public static boolean isAttainable(long matchesA, long matchesB, int figures) {
    return Math.min(matchesA, matchesB) > 1
        && pOf(Math.sqrt(matchesA + matchesB - 1.0)) <= LEVEL / Math.max(1, figures);
  }

  /** Returns how many matches each group needs for that. */
  public static long fewestMatches(int figures) {
    long each = 2;
    while (!isAttainable(each, each, figures)) {
      each++;
    }
    return each;
  }

  /**
   * Returns how many it needs to find a difference of one standard deviation, four times in five.
   */
  public static double matchesForOneDeviation(int figures) {
    double z = zToFind(Math.max(1, figures));
    // Both groups together then vary by a quarter more than each does.
    return 2 * 1.25 * z * z;
  }

  static double pOf(double z) {
    return 2 * NORMAL.cumulativeProbability(-Math.abs(z));
  }

  static double zOf(double p) {
    return -NORMAL.inverseCumulativeProbability(Math.max(LEAST_P, p) / 2);
  }

  static double zToFind(int figures) {
    return zOf(LEVEL / figures) + NORMAL.inverseCumulativeProbability(POWER);
  }

  private static double[] sortedPs(List<GroupDifference> all) {
    return all.stream()
        .filter(each -> each.difference() != null)
        .mapToDouble(GroupDifference::p)
        .sorted()
        .toArray();
  }

  private static Predicate<GroupDifference> upTo(double[] ps, int found) {
    return each -> found > 0 && each.p() <= ps[found - 1];
  }
}
