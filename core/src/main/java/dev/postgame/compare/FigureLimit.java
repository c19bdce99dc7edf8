package dev.postgame.compare;

import dev.postgame.model.Column;
import dev.postgame.model.Comparison.BoundCheck;
import dev.postgame.model.Comparison.BoundStatus;
import dev.postgame.model.Comparison.Interval;
import dev.postgame.model.Comparison.Subject;
import dev.postgame.report.NumberText;
import dev.postgame.statistics.Estimate;
import dev.postgame.statistics.RatioSums;

/** A limit that some figures of the second group should keep. */
public record FigureLimit(FigureSelector figures, boolean atMost, double limit) {
  BoundCheck check(Subject subject, RatioSums sums, boolean ofTrials) {
    double value = sums.value();
    if (subject.metric().type() == Column.Type.SHARE && limit > 1 && value <= 1) {
      throw new IllegalArgumentException(
          figures.text() + " is a share; write its bound as " + NumberText.exact(limit) + "%");
    }
    Interval interval =
        Estimate.of(sums, ofTrials)
            .map(Estimate::margin)
            .map(
                margin ->
                    ofTrials && value <= 1
                        ? new Interval(Math.max(0, value - margin), Math.min(1, value + margin))
                        : new Interval(value - margin, value + margin))
            .orElse(null);
    return new BoundCheck(
        subject,
        atMost,
        limit,
        value,
        interval,
        interval == null ? BoundStatus.UNCLEAR : status(interval));
  }

  private BoundStatus status(Interval interval) {
    if (atMost ? interval.low() > limit : interval.high() < limit) {
      return BoundStatus.BROKEN;
    }
    return (atMost ? interval.high() <= limit : interval.low() >= limit)
        ? BoundStatus.KEPT
        : BoundStatus.UNCLEAR;
  }
}
