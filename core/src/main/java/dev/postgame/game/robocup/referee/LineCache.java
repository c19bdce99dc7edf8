package dev.postgame.game.robocup.referee;

import dev.postgame.input.Bytes;
import dev.postgame.input.LineReader;
import java.util.Arrays;

/**
 * Remembers lines by their bytes. Nearly all of a log is the same few hundred lines, so few need
 * taking apart.
 */
final class LineCache {
  private static final int SLOT_BITS = 12;
  private static final int LONGEST_KEPT = 256;
  private static final long MIXER = 0x9e3779b97f4a7c15L;

  private final byte[][] keys = new byte[1 << SLOT_BITS][];
  private final YamlLine[] lines = new YamlLine[keys.length];

  YamlLine lineOf(LineReader reader) {
    byte[] bytes = reader.bytes();
    int from = reader.start();
    int to = reader.end();
    if (to - from < Long.BYTES || to - from > LONGEST_KEPT) {
      return YamlLine.of(reader.text().stripTrailing());
    }
    long hash = Bytes.word(bytes, to - Long.BYTES) + to - from;
    for (int at = from; at + Long.BYTES < to; at += Long.BYTES) {
      hash = Long.rotateLeft(hash * MIXER, 29) ^ Bytes.word(bytes, at);
    }
    int slot = (int) ((hash * MIXER) >>> (Long.SIZE - SLOT_BITS));
    byte[] key = keys[slot];
    if (key == null || !Arrays.equals(key, 0, key.length, bytes, from, to)) {
      keys[slot] = Arrays.copyOfRange(bytes, from, to);
      lines[slot] = YamlLine.of(reader.text().stripTrailing());
    }
    return lines[slot];
  }
}
