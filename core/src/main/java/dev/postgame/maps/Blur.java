package dev.postgame.maps;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A Gaussian blur with OpenCV's defaults: a kernel of four sigmas each way, and edges that mirror.
 */
public final class Blur {
  private Blur() {}

  public static float[] of(float[] grid, int columns, double sigmaX, double sigmaY) {
    int rows = grid.length / columns;
    return alongRowsAndTurned(
        alongRowsAndTurned(grid, columns, kernel(sigmaX)), rows, kernel(sigmaY));
  }

  private static float[] kernel(double sigma) {
    int radius = ((int) Math.round(sigma * 8 + 1) | 1) / 2;
    double[] weights =
        IntStream.rangeClosed(-radius, radius)
            .mapToDouble(at -> at == 0 ? 1 : StrictMath.exp(-at * at / (2 * sigma * sigma)))
            .toArray();
    double sum = Arrays.stream(weights).sum();
    float[] kernel = new float[weights.length];
    for (int i = 0; i < kernel.length; i++) {
      kernel[i] = (float) (weights[i] / sum);
    }
    return kernel;
  }

  /** Blurs each row and writes it as a column, so that two calls blur both ways and end upright. */
  private static float[] alongRowsAndTurned(float[] grid, int columns, float[] kernel) {
    int rows = grid.length / columns;
    int radius = kernel.length / 2;
    int[] sources =
        IntStream.range(-radius, columns + radius)
            .map(column -> mirrored(column, columns))
            .toArray();
    float[] result = new float[grid.length];
    float[] line = new float[columns];
    for (int row = 0; row < rows; row++) {
      for (int i = 0; i < sources.length; i++) {
        float weight = grid[row * columns + sources[i]];
        // Most cells of most grids are empty.
        if (weight != 0) {
          spread(weight, i, kernel, line);
        }
      }
      for (int column = 0; column < columns; column++) {
        result[column * rows + row] = line[column];
        line[column] = 0;
      }
    }
    return result;
  }

  /** Adds a weight to each cell whose kernel has it at this place of the padded row. */
  private static void spread(float weight, int place, float[] kernel, float[] line) {
    int last = Math.min(place, line.length - 1);
    for (int column = Math.max(0, place - kernel.length + 1); column <= last; column++) {
      line[column] += weight * kernel[place - column];
    }
  }

  private static int mirrored(int index, int size) {
    int period = Math.max(1, 2 * size - 2);
    int within = Math.floorMod(index, period);
    return within < size ? within : period - within;
  }
}
