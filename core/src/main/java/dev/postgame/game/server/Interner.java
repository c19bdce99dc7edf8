package dev.postgame.game.server;

import java.util.ArrayList;
import java.util.Arrays;
import dev.postgame.input.Bytes;
import java.util.Collections;
import java.util.function.Function;
import java.util.List;
import org.jspecify.annotations.Nullable;
import dev.postgame.input.Text;
/** Remembers what runs of bytes mean, since a log repeats a few names and words endlessly. */
final class Interner<T> {
  private static final int BITS = 12;
  private static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private record Entry<T>(byte[] key, T value) {}

  private final List<@Nullable Entry<T>> slots = new ArrayList<>(Collections.nCopies(1 << BITS, null));
  private final Function<String, @Nullable T> meaning;

  Interner(Function<String, @Nullable T> meaning) {
    this.meaning = meaning;
  }

  /** Returns what the bytes mean, or null. A slot holds only its latest key, so memory is fixed. */
  @Nullable T get(byte[] bytes, int from, int to) {
    int slot = slot(bytes, from, to);
    Entry<T> entry = slots.get(slot);
    if (entry != null && Arrays.equals(entry.key, 0, entry.key.length, bytes, from, to)) {
      return entry.value;
    }
    T value = meaning.apply(Text.decode(bytes, from, to));
    if (value != null) {
      slots.set(slot, new Entry<>(Arrays.copyOfRange(bytes, from, to), value));
    }
    return value;
  }

  private static int slot(byte[] bytes, int from, int to) {
    long hash = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      hash = (Long.rotateLeft(hash, 29) ^ Bytes.word(bytes, at)) * GOLDEN;
    }
    for (; at < to; at++) {
      hash = hash * 31 + bytes[at];
    }
    return (int) (hash * GOLDEN >>> (Long.SIZE - BITS));
  }
}
