package dev.postgame.output.png;

import java.util.Arrays;

/**
 * Scales blurred weights from 0 to 1 so that one camper cannot wash out the rest. Up to a knee, set
 * by the typical visited cell, it is a square root; what lies above shares the top of the scale by
 * its logarithm.
 */
final class HeatScale {
  private static final double KNEE_OVER_MEDIAN = 6;
  private static final double AT_KNEE = 0.8;

  private HeatScale() {}

  static float[] of(float[] weights, float[] blurred) {
    float[] visited = new float[weights.length];
    int count = 0;
    float peak = 0;
    for (int cell = 0; cell < weights.length; cell++) {
      peak = Math.max(peak, blurred[cell]);
      if (weights[cell] > 0) {
        visited[count++] = blurred[cell];
      }
    }
    Arrays.sort(visited, 0, count);
    double knee = Math.min(peak, visited[count / 2] * KNEE_OVER_MEDIAN);
    double atKnee = knee < peak ? Math.max(AT_KNEE, Math.sqrt(knee / peak)) : 1;
    float[] result = new float[weights.length];
    for (int cell = 0; knee > 0 && cell < result.length; cell++) {
      double overKnee = blurred[cell] / knee;
      result[cell] =
          (float)
              (overKnee <= 1
                  ? atKnee * Math.sqrt(overKnee)
                  : atKnee + (1 - atKnee) * StrictMath.log(overKnee) / StrictMath.log(peak / knee));
    }
    return result;
  }
}
