package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.game.replay.read.Lookahead;
import dev.postgame.game.replay.read.ParsedBlocks;
import dev.postgame.model.Arena;
import dev.postgame.spi.Limits;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes a map's bounds from the positions in a match, where its header states none. */
final class DataBounds {
  /** These are held in memory until the bounds are known. */
  private static final int RECORDS = 200_000;

  private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();

  private DataBounds() {}

  /** Returns null if no event after the header, which is this record, has a position. */
  static @Nullable Arena after(ParsedBlocks blocks, int header, boolean yUp) {
    DataBounds bounds = new DataBounds();
    for (Lookahead ahead = blocks.after(header, RECORDS); ahead.next(); ) {
      EventBatch records = ahead.block().records;
      bounds.add(records.x(ahead.record()), records.y(ahead.record()));
      bounds.add(records.targetX(ahead.record()), records.targetY(ahead.record()));
    }
    return bounds.xs.getCount() == 0 ? null : bounds.arena(yUp);
  }

  private void add(double x, double y) {
    if (Math.abs(x) <= Limits.MAP_UNITS && Math.abs(y) <= Limits.MAP_UNITS) {
      xs.accept(x);
      ys.accept(y);
    }
  }

  /** The edges are rounded outwards, so that matches on one map tend to get the same. */
  private Arena arena(boolean yUp) {
    double longSide = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
    double step = StrictMath.pow(10, Math.floor(StrictMath.log10(Math.max(1, longSide / 2))));
    double minX = Math.floor(xs.getMin() / step) * step;
    double minY = Math.floor(ys.getMin() / step) * step;
    return new Arena(
        minX, minY, side(xs.getMax() - minX, step), side(ys.getMax() - minY, step), yUp, List.of());
  }

  private static double side(double reach, double step) {
    return Math.max(1, Math.ceil(reach / step)) * step;
  }
}
