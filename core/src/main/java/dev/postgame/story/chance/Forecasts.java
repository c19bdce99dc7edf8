package dev.postgame.story.chance;

import dev.postgame.report.NumberText;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Scores chances against what then happened. */
final class Forecasts {
  /** Of the favourite's chance: 50% to 60%, and so on. */
  private static final int BANDS = 5;

  private final long[] counts = new long[BANDS];
  private final double[] said = new double[BANDS];
  private final double[] happened = new double[BANDS];
  private double squaredError;
  private long count;

  void add(double p, double outcome) {
    squaredError += (p - outcome) * (p - outcome);
    count++;
    double favourite = Math.max(p, 1 - p);
    int band = Math.min(BANDS - 1, (int) ((favourite - 0.5) * 2 * BANDS));
    counts[band]++;
    said[band] += favourite;
    happened[band] += p == 0.5 ? 0.5 : p > 0.5 ? outcome : 1 - outcome;
  }

  /** Returns the mean squared error: 0 is perfect, and always saying 50% gives 0.25. */
  double brier() {
    return squaredError / Math.max(1, count);
  }

  /** Says, band by band, what chance favourites were given and how often they won. */
  String calibration() {
    return IntStream.range(0, BANDS)
        .filter(band -> counts[band] > 0)
        .mapToObj(band -> percent(said, band) + " won " + percent(happened, band))
        .collect(Collectors.joining(", ", "Favourites given ", "."));
  }

  private String percent(double[] sums, int band) {
    return NumberText.rounded(100 * sums[band] / counts[band], 0) + "%";
  }
}
