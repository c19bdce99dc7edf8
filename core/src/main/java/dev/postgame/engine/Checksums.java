package dev.postgame.engine;

import org.jspecify.annotations.Nullable;

/** A running checksum of values, cheap enough to be taken of every event. Libraries store it. */
public final class Checksums {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Checksums() {}

  public static long next(long sum, long value) {
    long mixed = (sum * GOLDEN_RATIO + value + 1) * GOLDEN_RATIO;
    return mixed ^ (mixed >>> Integer.SIZE);
  }

  /** Takes two values for little more than the price of one. */
  static long next(long sum, long first, long second) {
    return next(
        sum,
        (first ^ (first >>> Integer.SIZE)) * GOLDEN_RATIO + (second ^ (second >>> Integer.SIZE)));
  }

  public static long next(long sum, double value) {
    return next(sum, Long.rotateLeft(Double.doubleToLongBits(value), Integer.SIZE));
  }

  /** Takes a string, number or boolean, or a list or map of those: their hash codes never vary. */
  public static long next(long sum, @Nullable Object value) {
    return next(sum, value == null ? 0L : value.hashCode());
  }
}
