package dev.postgame.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what runs of bytes mean, since a log repeats a few names and words endlessly. */
public final class ByteCache<T> {
  private static final int BITS = 10;
  private static final int LONGEST_KEPT = 1024;

  private static final class Entry<T> {
    final byte[] key;
    final T value;

    Entry(byte[] key, T value) {
      this.key = key;
      this.value = value;
    }

    boolean is(byte[] bytes, int from, int to) {
      return key.length == to - from && ByteSearch.isAt(key, bytes, from);
    }
  }

  private final ArrayList<@Nullable Entry<T>> slots =
      new ArrayList<>(Collections.nCopies(1 << BITS, null));
  private final Function<String, @Nullable T> meaning;

  public ByteCache(Function<String, @Nullable T> meaning) {
    this.meaning = meaning;
  }

  /** Returns what the bytes mean, or null. Old keys are forgotten, so memory is fixed. */
  public @Nullable T get(byte[] bytes, int from, int to) {
    int slot = ByteSearch.hash(bytes, from, to) >>> (Integer.SIZE - BITS);
    Entry<T> entry = slots.get(slot);
    return entry != null && entry.is(bytes, from, to) ? entry.value : miss(slot, bytes, from, to);
  }

  /** A key that loses its slot moves to the one beside it, so that two busy keys can share. */
  private @Nullable T miss(int slot, byte[] bytes, int from, int to) {
    Entry<T> moved = slots.get(slot ^ 1);
    if (moved != null && moved.is(bytes, from, to)) {
      return moved.value;
    }
    T value = meaning.apply(TextDecoder.decode(bytes, from, to));
    if (value != null && to - from <= LONGEST_KEPT) {
      Entry<T> ousted = slots.set(slot, new Entry<>(Arrays.copyOfRange(bytes, from, to), value));
      if (ousted != null) {
        slots.set(slot ^ 1, ousted);
      }
    }
    return value;
  }
}
