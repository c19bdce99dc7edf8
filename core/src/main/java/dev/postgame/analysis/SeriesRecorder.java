package dev.postgame.analysis;

import dev.postgame.model.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Records a value over time in bounded memory: past the limit, only the last value in each ever
 * longer step is kept.
 */
public final class SeriesRecorder {
  private final int limit;
  private final List<Chart.Point> points = new ArrayList<>();
  private long stepMs = 1;
  private long pendingTime = -1;
  private double pendingValue;

  public SeriesRecorder(int limit) {
    this.limit = Math.max(4, limit);
  }

  /** Adds a value, or NaN for a gap, at a time that is not before the last. */
  public void add(long time, double value) {
    if (pendingTime >= 0 && !inOneStep(time, pendingTime)) {
      points.add(pending());
      while (points.size() >= limit) {
        thin();
      }
    }
    pendingTime = time;
    pendingValue = value;
  }

  boolean isThinned() {
    return stepMs > 1;
  }

  public double lastOr(double otherwise) {
    return pendingTime < 0 ? otherwise : pendingValue;
  }

  public List<Chart.Point> points() {
    return pendingTime < 0
        ? List.of()
        : Stream.concat(points.stream(), Stream.of(pending())).toList();
  }

  /** Steps are powers of two, so such times differ only in their lower bits. */
  private boolean inOneStep(long time, long other) {
    return (time ^ other) < stepMs;
  }

  private Chart.Point pending() {
    return new Chart.Point(pendingTime, Double.isNaN(pendingValue) ? null : pendingValue);
  }

  private void thin() {
    stepMs *= 2;
    int kept = 0;
    for (int i = 0; i < points.size(); i++) {
      if (i + 1 == points.size() || !inOneStep(points.get(i).t(), points.get(i + 1).t())) {
        points.set(kept++, points.get(i));
      }
    }
    points.subList(kept, points.size()).clear();
  }
}
