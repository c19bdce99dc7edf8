package dev.postgame.statistics;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The figures of one group of matches, in memory that does not grow with their number. Matches that
 * are alike, such as those on one map, may be kept together in a stratum.
 *
 * <p>Figures may share a base: every weapon's share of kills is over all kills. A match that has
 * the base and not the figure counts as 0 for it, even if the figure is first met later.
 *
 * @param <K> what a figure is known by
 */
public final class GroupSample<K> {
  private final Function<K, @Nullable Object> baseOf;
  private final Map<K, Map<String, RatioSums>> figures = new LinkedHashMap<>();
  private final Map<Object, Map<String, RatioSums>> bases = new HashMap<>();
  private final Map<Object, Double> basesOfMatch = new HashMap<>();
  private String stratum = "";

  /** {@code baseOf} gives what a figure's base is known by, or null if it has none. */
  public GroupSample(Function<K, @Nullable Object> baseOf) {
    this.baseOf = baseOf;
  }

  /** Begins a match. Its bases follow, and then its figures, each at most once. */
  public void nextMatch(String inStratum) {
    stratum = inStratum;
    basesOfMatch.clear();
  }

  public void addBase(Object base, double denominator) {
    basesOfMatch.put(base, denominator);
    current(bases.computeIfAbsent(base, unused -> new HashMap<>())).add(0, denominator, 1);
  }

  public void add(K figure, double numerator, double denominator) {
    RatioSums sums = current(figures.computeIfAbsent(figure, unused -> new HashMap<>()));
    sums.add(numerator, denominator, 1);
    // The base has counted this match as a 0, which is taken back.
    sums.add(0, basesOfMatch.getOrDefault(baseOf.apply(figure), 0.0), -1);
  }

  /** Returns the figures in the order in which they were met. */
  public Set<K> figures() {
    return Collections.unmodifiableSet(figures.keySet());
  }

  public RatioSums total(K figure) {
    return byStratum(figure).values().stream().reduce(new RatioSums(), RatioSums::plus);
  }

  SortedMap<String, RatioSums> byStratum(K figure) {
    SortedMap<String, RatioSums> sums = new TreeMap<>(figures.getOrDefault(figure, Map.of()));
    Object base = baseOf.apply(figure);
    if (base != null) {
      bases
          .getOrDefault(base, Map.of())
          .forEach((name, zeros) -> sums.merge(name, zeros, RatioSums::plus));
    }
    return sums;
  }

  private RatioSums current(Map<String, RatioSums> byStratum) {
    return byStratum.computeIfAbsent(stratum, unused -> new RatioSums());
  }
}
