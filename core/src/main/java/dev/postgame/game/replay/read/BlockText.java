package dev.postgame.game.replay.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The text of a block: whole lines, each with its line feed. */
public final class BlockText {
  /** The scanner reads whole words, and so past the last line feed. */
  public static final int SPARE_BYTES = 32;

  /**
   * For lines that were put together from a file of another layout: the line at which each began.
   */
  final List<Long> originalNumbers = new ArrayList<>();

  byte[] bytes = {};
  int length;

  void makeRoom(int total) {
    if (bytes.length < total + SPARE_BYTES) {
      bytes = Arrays.copyOf(bytes, total + total / 4 + SPARE_BYTES);
    }
  }
}
