package dev.postgame.engine;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** A value for each player or team, made on first use, since a roster grows. */
public final class PerPlayer<T> {
  private final IntFunction<T> maker;

  /** An array, since nearly every event looks here. */
  private Object[] values = {};

  private int size;

  public PerPlayer(IntFunction<T> maker) {
    this.maker = maker;
  }

  @SuppressWarnings("unchecked") // Only the maker fills it.
  public T get(int number) {
    if (number >= size) {
      makeUpTo(number);
    }
    return (T) values[number];
  }

  private void makeUpTo(int number) {
    if (number >= values.length) {
      values = Arrays.copyOf(values, 2 * number + 2);
    }
    for (; size <= number; size++) {
      values[size] = maker.apply(size);
    }
  }

  /** Returns the values made so far: those of every number up to the highest asked for. */
  public List<T> made() {
    return new AbstractList<>() {
      @Override
      public T get(int number) {
        return PerPlayer.this.get(Objects.checkIndex(number, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
