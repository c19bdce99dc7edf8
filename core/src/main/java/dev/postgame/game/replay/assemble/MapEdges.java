package dev.postgame.game.replay.assemble;

import dev.postgame.engine.EventBatch;
import dev.postgame.model.Arena;
import dev.postgame.model.Problem;
import dev.postgame.spi.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks positions against the map. Bounds that were taken from the data refuse none. */
final class MapEdges {
  private static final Arena ANYWHERE =
      new Arena(
          -Limits.MAP_UNITS,
          -Limits.MAP_UNITS,
          2 * Limits.MAP_UNITS,
          2 * Limits.MAP_UNITS,
          false,
          List.of());

  private final @Nullable Arena drawn;
  private final Arena allowed;
  private final ReplayWarnings warnings;

  MapEdges(@Nullable Arena drawn, boolean stated, ReplayWarnings warnings) {
    this.drawn = drawn;
    this.allowed = stated && drawn != null ? drawn : ANYWHERE;
    this.warnings = warnings;
    if (!stated && drawn != null) {
      warnings.noteOnce(
          "inferred-bounds",
          "the header gives the map no size, so the positions decide: it reaches " + extent(drawn));
    }
  }

  boolean isDrawn(double x, double y) {
    return drawn != null && drawn.contains(x, y);
  }

  /** Returns whether a move is kept. */
  boolean admitMove(double x, double y) {
    boolean off = isOff(x, y);
    if (off) {
      warnings.skip("off-map", fault("the move", x, y));
    }
    return !off;
  }

  /** Takes from the batch's last event each position that is off the map. */
  void trim(EventBatch events, String type) {
    int i = events.size() - 1;
    String fault = null;
    if (isOff(events.targetX(i), events.targetY(i))) {
      fault = fault(subject(type), events.targetX(i), events.targetY(i));
      events.targetAt(Double.NaN, Double.NaN, Double.NaN);
    }
    if (isOff(events.x(i), events.y(i))) {
      fault = fault(subject(type), events.x(i), events.y(i));
      events.at(Double.NaN, Double.NaN, Double.NaN);
    }
    if (fault != null) {
      warnings.warn("off-map", fault + "; it was kept without that position");
    }
  }

  private boolean isOff(double x, double y) {
    if (Double.isNaN(x) || isDrawn(x, y)) {
      return false;
    }
    if (allowed.contains(x, y)) {
      warnings.noteOnce(
          "past-bounds",
          "the map's bounds were taken from the start of the match, and this position is the first outside them; such positions are kept, but are in no picture until the header gives the map a width and a height");
      return false;
    }
    return true;
  }

  private String fault(String subject, double x, double y) {
    return subject + " has the position " + point(x, y) + ", outside the map " + extent(allowed);
  }

  private static String subject(String type) {
    return "the " + (type.startsWith("x-") ? Problem.quote(type) : type);
  }

  private static String extent(Arena arena) {
    return "from "
        + point(arena.minX(), arena.minY())
        + " to "
        + point(arena.minX() + arena.width(), arena.minY() + arena.height());
  }

  private static String point(double x, double y) {
    return ("(" + x + ", " + y + ")").replace(".0,", ",").replace(".0)", ")");
  }
}
