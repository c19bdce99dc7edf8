package dev.postgame.engine;

import java.util.List;
import java.util.function.Predicate;

/** Binary search by a condition. */
public final class BinarySearch {
  private BinarySearch() {}

  /** Returns the index of the first item that passes, given that all after it do; else the size. */
  public static <T> int first(List<T> items, Predicate<T> test) {
    int low = 0;
    int high = items.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(items.get(middle))) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
