package dev.postgame.game.robocup.model;

import dev.postgame.game.robocup.model.referee.Pose;
import dev.postgame.model.Arena;
import dev.postgame.model.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The measures of a pitch, in metres. No log states them. */
public record Pitch(
    String title,
    double length,
    double width,
    Box penaltyArea,
    Box goalArea,
    double mark,
    double circle,
    double goal) {
  private static final Pitch SPL =
      new Pitch("SPL pitch", 9, 6, new Box(1.65, 4), new Box(0.6, 2.2), 1.3, 1.5, 1.5);
  private static final Pitch SMALL =
      new Pitch("HSL pitch S", 9, 6, new Box(2, 4), new Box(1, 3), 1.5, 1.5, 2.6);
  private static final Pitch MIDDLE =
      new Pitch("HSL pitch M", 14, 9, new Box(3, 6), new Box(1, 4), 2, 3, 2.6);
  private static final Pitch LARGE =
      new Pitch("HSL pitch L", 22, 14, new Box(3.5, 7), new Box(1, 5), 2.5, 4, 2.4);
  private static final double BORDER = 1;
  private static final double GOAL_DEPTH = 0.5;
  private static final double MARK_RADIUS = 0.06;
  private static final int CIRCLE_CORNERS = 48;

  /** An area in front of a goal. */
  record Box(double depth, double width) {}

  public static Pitch named(String choice) {
    return switch (choice) {
      case "s" -> SMALL;
      case "m" -> MIDDLE;
      case "l" -> LARGE;
      default -> SPL;
    };
  }

  /**
   * The middle and large divisions may each play on two sizes. The smaller is taken if the robots
   * kept to it.
   */
  public static Pitch likeliest(
      @Nullable String division, boolean humanoidLeague, List<Pose> poses) {
    List<Pitch> allowed =
        switch (division == null ? "" : division) {
          case "small" -> List.of(SMALL);
          case "middle" -> List.of(SMALL, MIDDLE);
          case "large" -> List.of(MIDDLE, LARGE);
          default -> humanoidLeague ? List.of(SMALL, MIDDLE, LARGE) : List.of(SPL);
        };
    return allowed.stream()
        .filter(
            pitch ->
                poses.stream().filter(pose -> !pitch.holds(pose)).count() <= poses.size() / 100)
        .findFirst()
        .orElse(allowed.get(allowed.size() - 1));
  }

  public boolean holds(Pose pose) {
    return Math.abs(pose.x()) <= length / 2 + BORDER && Math.abs(pose.y()) <= width / 2 + BORDER;
  }

  public Arena arena() {
    double x = length / 2;
    double y = width / 2;
    List<Arena.Marking> lines =
        new ArrayList<>(
            List.of(
                line(-x, -y, x, -y, x, y, -x, y, -x, -y),
                line(0, -y, 0, y),
                ring(0, circle / 2),
                ring(0, MARK_RADIUS)));
    for (int end : new int[] {-1, 1}) {
      for (Box box : List.of(penaltyArea, goalArea, new Box(-GOAL_DEPTH, goal))) {
        double front = end * (x - box.depth);
        lines.add(
            line(
                end * x,
                -box.width / 2,
                front,
                -box.width / 2,
                front,
                box.width / 2,
                end * x,
                box.width / 2));
      }
      lines.add(ring(end * (x - mark), MARK_RADIUS));
    }
    return new Arena(
        -x - BORDER, -y - BORDER, length + 2 * BORDER, width + 2 * BORDER, true, lines);
  }

  private static Arena.Marking line(double... xys) {
    return new Arena.Marking(
        IntStream.range(0, xys.length / 2)
            .mapToObj(i -> point(xys[2 * i], xys[2 * i + 1]))
            .toList());
  }

  private static Arena.Marking ring(double centreX, double radius) {
    return new Arena.Marking(
        IntStream.rangeClosed(0, CIRCLE_CORNERS)
            .mapToDouble(i -> 2 * Math.PI * i / CIRCLE_CORNERS)
            .mapToObj(
                angle ->
                    point(centreX + radius * StrictMath.cos(angle), radius * StrictMath.sin(angle)))
            .toList());
  }

  private static Position point(double x, double y) {
    return new Position(Math.round(x * 1000) / 1000.0, Math.round(y * 1000) / 1000.0, null);
  }
}
