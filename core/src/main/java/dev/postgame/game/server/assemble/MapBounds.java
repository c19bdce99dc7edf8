package dev.postgame.game.server.assemble;

import dev.postgame.game.server.model.ServerSettings;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.model.Arena;
import java.util.DoubleSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** The extent of a map, which no log states. */
final class MapBounds {

  private static final double MARGIN = 128;

  private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();

  private MapBounds() {}

  /** Returns the box around every position in the candidate, or null if it has none. */
  static @Nullable Arena around(CandidateMatch candidate) {
    MapBounds bounds = new MapBounds();
    for (CandidateRound round : candidate.standing) {
      for (int i = 0; i < round.events.size(); i++) {
        bounds.add(round.events.x(i), round.events.y(i));
        bounds.add(round.events.targetX(i), round.events.targetY(i));
      }
    }
    return bounds.xs.getCount() == 0
        ? null
        : ServerSettings.between(
            bounds.xs.getMin() - MARGIN,
            bounds.ys.getMin() - MARGIN,
            bounds.xs.getMax() + MARGIN,
            bounds.ys.getMax() + MARGIN);
  }

  private void add(double x, double y) {
    if (!Double.isNaN(x)) {
      xs.accept(x);
      ys.accept(y);
    }
  }
}
