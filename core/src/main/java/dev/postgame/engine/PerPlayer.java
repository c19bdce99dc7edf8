package dev.postgame.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A value for each player or team, made on first use, since a roster grows. */
public final class PerPlayer<T> {
  private final IntFunction<T> maker;
  private final List<T> values = new ArrayList<>();

  public PerPlayer(IntFunction<T> maker) {
    this.maker = maker;
  }

  public T get(int number) {
    if (number >= values.size()) {
      makeUpTo(number);
    }
    return values.get(number);
  }

  private void makeUpTo(int number) {
    while (values.size() <= number) {
      values.add(maker.apply(values.size()));
    }
  }

  /** Returns the values made so far: those of every number up to the highest asked for. */
  public List<T> made() {
    return values;
  }
}
