package dev.postgame.statistics;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One figure in two groups. An unknown value is NaN.
 *
 * @param difference {@code b - a}; null with too few matches for an interval
 * @param z the difference over its spread if the matches were dealt to the groups at random
 * @param p the larger of that test's and Welch's. Welch's alone is too eager when a few matches
 *     happen to agree, and the other alone when a small group has one odd match
 */
public record GroupDifference(
    double a,
    double b,
    long matchesA,
    long matchesB,
    @Nullable Estimate difference,
    double z,
    double p) {
  /** Equal figures differ in their last digits if they were summed from different matches. */
  private static final double ROUNDING = 1e-9;

  private record Stratum(RatioSums a, RatioSums b) {
    /** Mantel and Haenszel's weight. */
    double weight() {
      return a.denominator() * b.denominator() / (a.denominator() + b.denominator());
    }

    double shuffledVariance() {
      double matches = (double) a.matches() + b.matches();
      return a.plus(b).squaredResiduals()
          * a.matches()
          * b.matches()
          / (matches * (matches - 1) * weight() * weight());
    }
  }

  /**
   * Compares a figure within each stratum that has two matches of both groups, and averages the
   * strata with the same weights for both.
   *
   * @param ofTrials whether it is a share of counted things, such as matches won
   */
  public static <K> GroupDifference of(
      GroupSample<K> first, GroupSample<K> second, K figure, boolean ofTrials) {
    List<Stratum> strata = new ArrayList<>();
    Map<String, RatioSums> ofSecond = second.byStratum(figure);
    first
        .byStratum(figure)
        .forEach(
            (name, a) -> {
              RatioSums b = ofSecond.get(name);
              if (b != null && a.hasSpread() && b.hasSpread()) {
                strata.add(new Stratum(a, b));
              }
            });
    if (strata.isEmpty()) {
      RatioSums a = first.total(figure);
      RatioSums b = second.total(figure);
      return new GroupDifference(
          a.value(), unlessEqual(a.value(), b.value()), a.matches(), b.matches(), null, 0, 1);
    }
    return of(strata, ofTrials);
  }

  private static GroupDifference of(List<Stratum> strata, boolean ofTrials) {
    double weights = strata.stream().mapToDouble(Stratum::weight).sum();
    RatioSums allA = new RatioSums();
    RatioSums allB = new RatioSums();
    double a = 0;
    double b = 0;
    double shuffled = 0;
    double variance = 0;
    double satterthwaite = 0;
    for (Stratum stratum : strata) {
      double weight = stratum.weight() / weights;
      a += weight * stratum.a.value();
      b += weight * stratum.b.value();
      allA = allA.plus(stratum.a);
      allB = allB.plus(stratum.b);
      shuffled += weight * weight * stratum.shuffledVariance();
      for (RatioSums group : List.of(stratum.a, stratum.b)) {
        double part = weight * weight * group.variance();
        variance += part;
        satterthwaite += part * part / (group.effectiveMatches() - 1);
      }
    }
    b = unlessEqual(a, b);
    double change = b - a;
    double least = ofTrials ? allA.binomialVariance() + allB.binomialVariance() : 0;
    Estimate difference =
        new Estimate(
            change,
            Math.max(variance, least),
            Math.max(1, satterthwaite > 0 ? variance * variance / satterthwaite : allA.matches()));
    double z = shuffled > 0 ? change / Math.sqrt(shuffled) : 0;
    return new GroupDifference(
        a,
        b,
        allA.matches(),
        allB.matches(),
        difference,
        z,
        Math.max(difference.p(), Significance.pOf(z)));
  }

  private static double unlessEqual(double a, double b) {
    return Math.abs(b - a) <= ROUNDING * Math.abs(a) ? a : b;
  }

  public boolean isKnown() {
    return !Double.isNaN(b - a);
  }

  /**
   * Returns about how many matches that know the figure each group needs for a difference of this
   * size to be clear four times in five, among so many figures; null if it has no size or spread.
   */
  public @Nullable Long matchesNeeded(int figures) {
    if (difference == null || z == 0 || p >= 1) {
      return null;
    }
    double each = 2.0 * matchesA * matchesB / (matchesA + matchesB);
    double shortfall = Significance.zToFind(figures) / Math.min(Math.abs(z), Significance.zOf(p));
    return (long) Math.ceil(each * shortfall * shortfall);
  }
}
