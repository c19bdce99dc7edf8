package dev.postgame.input;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches byte arrays eight bytes at a time. */
public final class ByteSearch {
  public static final long ONES = 0x0101010101010101L;
  public static final long HIGH_BITS = 0x8080808080808080L;

  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final long GOLDEN = 0x9e3779b97f4a7c15L;

  private ByteSearch() {}

  /** Returns a hash of {@code [from, to)} whose high bits are well mixed. */
  public static int hash(byte[] bytes, int from, int to) {
    long hash = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      hash = (Long.rotateLeft(hash, 29) ^ word(bytes, at)) * GOLDEN;
    }
    if (at > from && at < to) {
      hash = Long.rotateLeft(hash, 29) ^ word(bytes, to - Long.BYTES);
      at = to;
    }
    for (; at < to; at++) {
      hash = hash * 31 + bytes[at];
    }
    return (int) ((hash * GOLDEN) >>> Integer.SIZE);
  }

  /**
   * Returns whether the text stands at this place, which has room for it. For a few words, the
   * library's comparison is mostly checks and calls.
   */
  public static boolean isAt(byte[] text, byte[] bytes, int from) {
    int last = text.length - Long.BYTES;
    if (last < 0) {
      int same = 0;
      while (same < text.length && text[same] == bytes[from + same]) {
        same++;
      }
      return same == text.length;
    }
    for (int at = 0; at < last; at += Long.BYTES) {
      if (word(text, at) != word(bytes, from + at)) {
        return false;
      }
    }
    return word(text, last) == word(bytes, from + last);
  }

  /** Returns the eight bytes from {@code at} on, the first in the lowest bits. */
  public static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }

  /**
   * Returns a word whose lowest set bit is in the first byte that equals {@code value}; 0 if none
   * does.
   */
  public static long firstEqual(long word, int value) {
    long difference = word ^ (ONES * value);
    return (difference - ONES) & ~difference & HIGH_BITS;
  }

  /**
   * Returns the place of a word's first byte whose high bit is set, or 8 if none is. No other bit
   * may be. Java's quick compiler, which does most runs alone, has no instruction for counting
   * trailing zeros.
   */
  public static int firstMarked(long marks) {
    long oneForEachByteBefore = (((marks - 1) & ~marks) >>> 7) & ONES;
    return (int) ((oneForEachByteBefore * ONES) >>> 56);
  }

  /** Returns where the ASCII character first is in {@code [from, to)}, or -1. */
  public static int indexOf(byte[] bytes, int from, int to, char ascii) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long found = firstEqual(word(bytes, at), ascii);
      if (found != 0) {
        return at + firstMarked(found);
      }
    }
    for (; at < to; at++) {
      if (bytes[at] == ascii) {
        return at;
      }
    }
    return -1;
  }
}
