package dev.postgame.game.replay.read;

import static dev.postgame.game.replay.read.TokenScanner.UNUSUAL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.input.ByteSearch;
import dev.postgame.spi.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The fixed text between two values of a line, such as {@code ,"type":"move","player":}, or the
 * text that begins or ends it. A writer uses the same few in the same order, so each is checked
 * once and afterwards only compared. Gaps form a tree, in which each knows those that have followed
 * it.
 */
final class RepeatedText {

  final int length;

  /** Whether this ends the line, with its line feed. */
  final boolean isLast;

  /** The field whose value follows; null for a key that is not ours. */
  final @Nullable EventField field;

  /** The key whose value follows. */
  final String key;

  /** The line's type, if that lies within this gap. */
  final @Nullable RecordType type;

  private final byte[] text;
  private final long firstWord;
  private final long firstMask;
  private final long lastWord;
  private RepeatedText[] followers = {};
  private @Nullable RepeatedText usualFollower;
  private int uses;

  private RepeatedText(byte[] text, boolean isLast, String key, @Nullable RecordType type) {
    this.text = Arrays.copyOf(text, text.length + Long.BYTES);
    this.length = text.length;
    this.isLast = isLast;
    this.key = key;
    this.field = EventField.named(key);
    this.type = type;
    this.firstWord = ByteSearch.word(this.text, 0);
    this.lastWord = ByteSearch.word(this.text, Math.max(0, length - Long.BYTES));
    this.firstMask = length >= Long.BYTES ? -1 : (1L << (length * Byte.SIZE)) - 1;
  }

  /** Returns the root of an empty tree: what comes before a line. */
  static RepeatedText root() {
    return new RepeatedText(new byte[0], false, "", null);
  }

  /** Returns the known follower that stands at a position, or null. */
  @Nullable RepeatedText followerAt(byte[] block, int at) {
    RepeatedText gap = usualFollower;
    if (gap != null && gap.isAt(block, at)) {
      gap.uses++;
      return gap;
    }
    return otherFollowerAt(block, at);
  }

  /**
   * Reads and remembers a new follower. Returns null if there is no valid gap with plain strings.
   */
  @Nullable RepeatedText learnFollowerAt(byte[] block, int at) {
    RepeatedText gap = read(block, at, at, length == 0 ? '{' : ',', null);
    if (gap != null) {
      followers = Arrays.copyOf(followers, followers.length + 1);
      followers[followers.length - 1] = gap;
    }
    return gap;
  }

  private @Nullable RepeatedText otherFollowerAt(byte[] block, int at) {
    for (RepeatedText gap : followers) {
      if (gap.isAt(block, at)) {
        gap.uses++;
        usualFollower =
            usualFollower == null || gap.uses > usualFollower.uses ? gap : usualFollower;
        return gap;
      }
    }
    return null;
  }

  boolean isAt(byte[] block, int at) {
    if ((ByteSearch.word(block, at) & firstMask) != firstWord) {
      return false;
    }
    int last = length - Long.BYTES;
    if (last <= 0) {
      return true;
    }
    boolean same = at + length <= block.length && ByteSearch.word(block, at + last) == lastWord;
    for (int offset = Long.BYTES; same && offset < last; offset += Long.BYTES) {
      same = ByteSearch.word(block, at + offset) == ByteSearch.word(text, offset);
    }
    return same;
  }

  private static @Nullable RepeatedText read(
      byte[] block, int start, int from, char opening, @Nullable RecordType type) {
    int mark = TokenScanner.skipSpace(block, from);
    if (opening == ',' && block[mark] == '}') {
      int end = TokenScanner.skipSpace(block, mark + 1);
      return block[end] == '\n'
          ? new RepeatedText(Arrays.copyOfRange(block, start, end + 1), true, "", type)
          : null;
    }
    int key = block[mark] == opening ? TokenScanner.skipSpace(block, mark + 1) : mark;
    int keyEnd = key == mark ? UNUSUAL : TokenScanner.afterPlainString(block, key);
    int value = keyEnd == UNUSUAL ? UNUSUAL : TokenScanner.afterColon(block, keyEnd);
    if (value == UNUSUAL || value - start > Limits.NAME_CHARS) {
      return null;
    }
    String name = unquoted(block, key, keyEnd);
    if (!name.equals(EventField.TYPE.key)) {
      return new RepeatedText(Arrays.copyOfRange(block, start, value), false, name, type);
    }
    int valueEnd = TokenScanner.afterPlainString(block, value);
    return valueEnd == UNUSUAL || valueEnd - start > Limits.NAME_CHARS
        ? null
        : read(block, start, valueEnd, ',', RecordType.of(unquoted(block, value, valueEnd)));
  }

  private static String unquoted(byte[] block, int from, int to) {
    return new String(block, from + 1, to - from - 2, UTF_8);
  }
}
