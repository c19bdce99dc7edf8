package dev.postgame.generate;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The map: walls on a grid, the teams' bases, the places worth going to, and the way to each. */
final class HarborMap {
  static final int WIDTH = 1024;
  static final int HEIGHT = 768;

  private static final int CELL = 32;

  /**
   * Walls are #, bases 0 and 1, objectives capitals, and other places that players make for are +.
   */
  private static final List<String> PLAN =
      List.of(
          "################################",
          "#.........#####................#",
          "#..+.......###.....A.....###..+#",
          "#....###.................###...#",
          "#....###...............+.......#",
          "#....###...####...####.........#",
          "##.........####...####..####..##",
          "##......+..####...####..####..##",
          "#...####...####.....##..####...#",
          "#...####..............+........#",
          "#.........##..........##.......#",
          "#.0...##..##...B..#...##..##...#",
          "#.....##..##..#.......##..##.1.#",
          "#........+............##.......#",
          "#...####....##.....##...####...#",
          "#...####...####...####..####...#",
          "##.........####...####..####..##",
          "##.........####...####.+......##",
          "#....####...............###....#",
          "#....####..+............###....#",
          "#..............###......###....#",
          "#.+.........C..###...........+.#",
          "#..............###.....+.......#",
          "################################");

  private static final int COLUMNS = WIDTH / CELL;
  private static final int ROWS = HEIGHT / CELL;

  /** Somewhere to go, and every cell's number of steps from it. */
  static final class Place {
    final char mark;
    final double x;
    final double y;
    private final int[] steps = new int[COLUMNS * ROWS];

    private Place(char mark, int cell) {
      this.mark = mark;
      this.x = centreX(cell);
      this.y = centreY(cell);
      Arrays.fill(steps, Integer.MAX_VALUE);
      steps[cell] = 0;
      for (Deque<Integer> frontier = new ArrayDeque<>(List.of(cell)); !frontier.isEmpty(); ) {
        int from = frontier.removeFirst();
        for (int next : new int[] {from - 1, from + 1, from - COLUMNS, from + COLUMNS}) {
          if (!WALLS[next] && steps[next] == Integer.MAX_VALUE) {
            steps[next] = steps[from] + 1;
            frontier.add(next);
          }
        }
      }
    }

    boolean isObjective() {
      return Character.isUpperCase(mark);
    }

    /** Returns the neighbouring cell that is nearest to this place, cutting no wall's corner. */
    int nextCell(double fromX, double fromY) {
      int from = cellAt(fromX, fromY);
      int best = from;
      for (int down = -COLUMNS; down <= COLUMNS; down += COLUMNS) {
        for (int across = -1; across <= 1; across++) {
          if (!WALLS[from + down]
              && !WALLS[from + across]
              && steps[from + down + across] < steps[best]) {
            best = from + down + across;
          }
        }
      }
      return best;
    }
  }

  private static final boolean[] WALLS = new boolean[COLUMNS * ROWS];

  static {
    for (int cell = 0; cell < WALLS.length; cell++) {
      WALLS[cell] = markOf(cell) == '#';
    }
  }

  private HarborMap() {}

  /** Returns the places whose mark is one of these. */
  static List<Place> places(String marks) {
    return IntStream.range(0, WALLS.length)
        .filter(cell -> marks.indexOf(markOf(cell)) >= 0)
        .mapToObj(cell -> new Place(markOf(cell), cell))
        .toList();
  }

  static boolean isOpen(double x, double y) {
    return !WALLS[cellAt(x, y)];
  }

  static boolean isInSight(double fromX, double fromY, double toX, double toY) {
    int samples = (int) ((Math.abs(toX - fromX) + Math.abs(toY - fromY)) * 2 / CELL) + 1;
    for (int i = 1; i < samples; i++) {
      if (!isOpen(fromX + (toX - fromX) * i / samples, fromY + (toY - fromY) * i / samples)) {
        return false;
      }
    }
    return true;
  }

  static double centreX(int cell) {
    return (cell % COLUMNS + 0.5) * CELL;
  }

  static double centreY(int cell) {
    int row = cell / COLUMNS;
    return (row + 0.5) * CELL;
  }

  private static int cellAt(double x, double y) {
    return (int) y / CELL * COLUMNS + (int) x / CELL;
  }

  private static char markOf(int cell) {
    return PLAN.get(cell / COLUMNS).charAt(cell % COLUMNS);
  }
}
