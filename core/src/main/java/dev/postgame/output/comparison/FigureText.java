package dev.postgame.output.comparison;

import dev.postgame.model.Column;
import dev.postgame.model.Comparison.Interval;
import dev.postgame.model.Times;
import dev.postgame.output.CellFormatter;
import dev.postgame.report.NumberText;
import org.jspecify.annotations.Nullable;

/**
 * Writes the numbers of one figure alike, with enough digits to show a given step.
 *
 * @param step the difference that must not be rounded away
 */
record FigureText(Column metric, double size, double step) {
  private static final int MOST_DECIMALS = 4;
  private static final double MINUTE_MS = 60_000;

  static FigureText of(Column metric, double one, double other) {
    return new FigureText(metric, Math.max(Math.abs(one), Math.abs(other)), Math.abs(other - one));
  }

  String value(double value) {
    if (isTime() && size >= MINUTE_MS && (step >= 1000 || step == 0)) {
      return Times.clock(Math.round(value / 1000) * 1000);
    }
    return digits(value) + (metric.type() == Column.Type.SHARE ? "%" : unit());
  }

  String difference(double value) {
    return signed(value) + (metric.type() == Column.Type.SHARE ? " points" : unit());
  }

  String ofDifference(@Nullable Interval interval) {
    return interval == null
        ? CellFormatter.UNKNOWN
        : signed(interval.low()) + " to " + signed(interval.high());
  }

  String ofValue(@Nullable Interval interval) {
    return interval == null
        ? CellFormatter.UNKNOWN
        : value(interval.low()) + " to " + value(interval.high());
  }

  private String signed(double value) {
    return (value > 0 ? "+" : value < 0 ? "-" : "") + digits(Math.abs(value));
  }

  /** The values get two digits at least, their difference one, and nothing is rounded to 0. */
  private String digits(double value) {
    double scale = metric.type() == Column.Type.SHARE ? 100 : isTime() ? 0.001 : 1;
    int decimals = 0;
    for (double shown = scale;
        decimals < MOST_DECIMALS
            && (size * shown < 10
                || (step > 0 && step * shown < 2)
                || (value != 0 && Math.abs(value) * shown < 0.5));
        shown *= 10) {
      decimals++;
    }
    return NumberText.rounded(value * scale, size == 0 ? 0 : decimals);
  }

  private String unit() {
    return isTime() ? " s" : metric.unit().isEmpty() ? "" : " " + metric.unit();
  }

  private boolean isTime() {
    return metric.type() == Column.Type.DURATION || metric.type() == Column.Type.TIME;
  }
}
