package dev.postgame.game.server.assemble;

import dev.postgame.engine.Setting;
import dev.postgame.game.server.read.CandidateMatch;
import dev.postgame.game.server.read.CandidateRound;
import dev.postgame.model.Arena;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The extent of a map, which no log states. */
public final class MapBounds {
  public static final Setting<Arena> SETTING =
      new Setting<>(
          "map-bounds",
          "X1,Y1,X2,Y2",
          "Opposite corners of a server's map, for its heatmaps (from the positions).",
          MapBounds::parse);

  private static final double MARGIN = 128;

  private final DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics ys = new DoubleSummaryStatistics();

  private MapBounds() {}

  /** Returns the box around every position in the draft, or null if it has none. */
  public static @Nullable Arena around(CandidateMatch draft) {
    MapBounds bounds = new MapBounds();
    for (CandidateRound round : draft.standing) {
      for (int i = 0; i < round.events.size(); i++) {
        bounds.add(round.events.x(i), round.events.y(i));
        bounds.add(round.events.targetX(i), round.events.targetY(i));
      }
    }
    return bounds.xs.getCount() == 0
        ? null
        : between(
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

  private static Arena parse(String text) {
    List<Double> corners = Setting.numbers(text, 4);
    Arena arena = between(corners.get(0), corners.get(1), corners.get(2), corners.get(3));
    if (arena.width() == 0 || arena.height() == 0) {
      throw new IllegalArgumentException("the corners must differ in both x and y");
    }
    return arena;
  }

  private static Arena between(double x1, double y1, double x2, double y2) {
    return new Arena(
        Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1), true, List.of());
  }
}
