package dev.postgame.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Keeps at most so many of the items that it is offered, spread evenly over all of them. */
public final class EvenSample<T> {
  /**
   * Multiples of the golden ratio spread evenly, and fall into step with no pattern in the items.
   */
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private record Kept<T>(T item, long rank) {}

  private final int most;
  private final List<Kept<T>> kept = new ArrayList<>();
  private long highestRank = Long.MAX_VALUE;
  private long offered;

  public EvenSample(int most) {
    this.most = most;
  }

  /** Returns the list, or so many of its items at equal steps. */
  public static <T> List<T> of(List<T> all, int most) {
    return all.size() <= most
        ? all
        : IntStream.range(0, most)
            .mapToObj(i -> all.get((int) ((long) i * all.size() / most)))
            .toList();
  }

  public void add(T item) {
    long rank = (offered++ * GOLDEN) >>> 1;
    if (rank <= highestRank) {
      kept.add(new Kept<>(item, rank));
    }
    while (kept.size() > most) {
      highestRank -= highestRank / 4 + 1;
      kept.removeIf(each -> each.rank > highestRank);
    }
  }

  /** Returns those kept, in the order in which they came. */
  public List<T> items() {
    return kept.stream().map(Kept::item).toList();
  }

  public long dropped() {
    return offered - kept.size();
  }
}
