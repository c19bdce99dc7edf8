package dev.postgame.game.replay.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.input.ByteSearch;
import dev.postgame.spi.Limits;
import java.util.Arrays;
import java.util.List;

/** Numbers the strings of one block, so that a repeated id costs a probe and no allocation. */
public final class StringTable {
  static final int INVALID = -1;

  private static final int SLOT_BITS = 12;
  private static final int MOST_PROBES = 8;
  private static final long MIX = 0x9e3779b97f4a7c15L;

  /** A symbol plus one, or 0 in a free slot. */
  private final int[] slots = new int[1 << SLOT_BITS];

  private long[] firstWords = new long[64];
  private int[] starts = new int[64];
  private int[] lengths = new int[64];
  private String[] texts = new String[64];
  private int size;

  void clear() {
    Arrays.fill(slots, 0);
    size = 0;
  }

  /**
   * Returns the symbol of a word's first bytes, fewer than eight, if one probe finds it; or else
   * {@link #INVALID}.
   */
  int known(long word, int length) {
    long bytes = word & ((1L << (length * Byte.SIZE)) - 1);
    int symbol = slots[slotOf(bytes)] - 1;
    return symbol >= 0 && firstWords[symbol] == bytes && lengths[symbol] == length
        ? symbol
        : INVALID;
  }

  private static int slotOf(long hash) {
    return (int) ((hash * MIX) >>> (Long.SIZE - SLOT_BITS));
  }

  List<String> texts() {
    return List.of(Arrays.copyOf(texts, size));
  }

  public String text(int symbol) {
    return texts[symbol];
  }

  /**
   * Returns the symbol of bytes of the block, or {@link #INVALID} if they are too long or not plain
   * UTF-8.
   */
  int intern(byte[] block, int start, int length) {
    long first = ByteSearch.word(block, start);
    long hash;
    if (length < Long.BYTES) {
      first &= (1L << (length * Byte.SIZE)) - 1;
      hash = first;
    } else {
      hash = first * MIX + ByteSearch.word(block, start + length - Long.BYTES);
    }
    int slot = slotOf(hash);
    for (int probe = 0; probe < MOST_PROBES && slots[slot] != 0; probe++) {
      int symbol = slots[slot] - 1;
      if (firstWords[symbol] == first
          && lengths[symbol] == length
          && (length <= Long.BYTES
              || Arrays.equals(
                  block, start, start + length, block, starts[symbol], starts[symbol] + length))) {
        return symbol;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return insert(block, start, length, first, slot);
  }

  /** Returns a new symbol for a string that is not in the block as it stands. */
  int add(String text) {
    if (size == texts.length) {
      firstWords = Arrays.copyOf(firstWords, size * 2);
      starts = Arrays.copyOf(starts, size * 2);
      lengths = Arrays.copyOf(lengths, size * 2);
      texts = Arrays.copyOf(texts, size * 2);
    }
    texts[size] = text;
    return size++;
  }

  private int insert(byte[] block, int start, int length, long first, int slot) {
    String text = new String(block, start, length, UTF_8);
    if (length > Limits.NAME_CHARS || text.indexOf('\uFFFD') >= 0) {
      return INVALID;
    }
    int symbol = add(text);
    firstWords[symbol] = first;
    starts[symbol] = start;
    lengths[symbol] = length;
    slots[slot] = symbol + 1;
    return symbol;
  }
}
