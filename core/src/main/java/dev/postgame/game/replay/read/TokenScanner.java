package dev.postgame.game.replay.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.postgame.input.ByteSearch;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Reads plain JSON tokens eight bytes at a time. Each method takes a position in the block and
 * returns the one after the token, or {@link #UNUSUAL}. A line feed ends every token, and the block
 * has spare bytes after its last one.
 */
public final class TokenScanner {
  /** Not understood here, and so left to Jackson, which may or may not accept it. */
  public static final int UNUSUAL = -1;

  /**
   * With no more digits than this, both the digits and the power of ten are exact doubles, and so
   * is one division.
   */
  private static final int EXACT_DIGITS = 15;

  private static final int MOST_NUMBER_CHARS = 64;
  private static final int MOST_NESTING = 8;
  private static final long ZEROS = ByteSearch.ONES * '0';
  private static final long[] POWERS_OF_TEN =
      LongStream.iterate(1, power -> power * 10).limit(EXACT_DIGITS + 1).toArray();
  private static final long TRUE = word("true");
  private static final long NULL = word("null");
  private static final long FALSE = word("false");

  private final char[] numberChars = new char[MOST_NUMBER_CHARS];
  private long digits;
  private double number;

  /** Returns up to eight ASCII characters as {@link ByteSearch#word} would read them. */
  static long word(String ascii) {
    return ByteSearch.word(
        Arrays.copyOf(ascii.getBytes(UTF_8), Math.max(Long.BYTES, ascii.length())), 0);
  }

  static int skipSpace(byte[] block, int from) {
    int at = from;
    while (block[at] == ' ' || block[at] == '\t' || block[at] == '\r') {
      at++;
    }
    return at;
  }

  /**
   * Returns the position of the quote that closes a string with no escapes, whose text begins at
   * {@code from}.
   */
  static int closingQuote(byte[] block, int from, boolean asciiOnly) {
    for (int at = from; ; at += Long.BYTES) {
      long word = ByteSearch.word(block, at);
      long control = (word - ByteSearch.ONES * ' ') & ~word & ByteSearch.HIGH_BITS;
      long stops =
          ByteSearch.firstEqual(word, '"')
              | ByteSearch.firstEqual(word, '\\')
              | control
              | (asciiOnly ? word & ByteSearch.HIGH_BITS : 0);
      if (stops != 0) {
        int stop = at + ByteSearch.firstMarked(stops);
        return block[stop] == '"' ? stop : UNUSUAL;
      }
    }
  }

  static int afterNull(byte[] block, int at) {
    return (int) ByteSearch.word(block, at) == NULL ? at + 4 : UNUSUAL;
  }

  /** Returns the value of the last number or flag that was read. */
  double number() {
    return number;
  }

  int afterFlag(byte[] block, int at) {
    long word = ByteSearch.word(block, at);
    number = (int) word == TRUE ? 1 : 0;
    if (number == 1) {
      return at + 4;
    }
    return (word & 0xff_ffff_ffffL) == FALSE ? at + 5 : UNUSUAL;
  }

  /** Passes an integer that is not negative. */
  int afterInteger(byte[] block, int from) {
    digits = 0;
    int end = afterDigits(block, from);
    return end == from || (block[from] == '0' && end > from + 1) ? UNUSUAL : end;
  }

  /** As above, if a double would hold it exactly. Its value is then {@link #integer}. */
  int afterExactInteger(byte[] block, int from) {
    int end = afterInteger(block, from);
    return end - from > EXACT_DIGITS ? UNUSUAL : end;
  }

  long integer() {
    return digits;
  }

  /** Most numbers lie within one word, and are read from it with their point squeezed out. */
  int afterNumber(byte[] block, int from) {
    int first = block[from] == '-' ? from + 1 : from;
    long values = ByteSearch.word(block, first) ^ ZEROS;
    long others = notDigits(values);
    int whole = ByteSearch.firstMarked(others);
    int length = whole;
    int decimals = 0;
    if (block[first + whole] == '.') {
      long beforePoint = (1L << (whole * Byte.SIZE)) - 1;
      length = ByteSearch.firstMarked(others & (others - 1));
      decimals = length - whole - 1;
      values = (values & beforePoint) | ((values >>> Byte.SIZE) & ~beforePoint);
    }
    byte after = block[first + length];
    boolean plain =
        whole > 0
            && (decimals > 0 || length == whole)
            && decimals >= 0
            && (block[first] != '0' || whole == 1);
    if (!plain || (after != ',' && after != '}')) {
      return afterAnyNumber(block, from);
    }
    double size = (double) valueOf(values, whole + decimals);
    size = decimals == 0 ? size : size / (double) POWERS_OF_TEN[decimals];
    number = first == from ? size : -size;
    return first + length;
  }

  private static long notDigits(long values) {
    return ((values + ByteSearch.ONES * 0x76) | values) & ByteSearch.HIGH_BITS;
  }

  /**
   * Joins a word's first digits into pairs, the pairs into fours, and the fours into one number.
   */
  private static long valueOf(long values, int count) {
    long digits = values << (Long.SIZE - Byte.SIZE * count);
    long pairs = (digits * 10 + (digits >>> 8)) & 0x00ff00ff00ff00ffL;
    long fours = (pairs * 100 + (pairs >>> 16)) & 0x0000ffff0000ffffL;
    return (fours * 10_000 + (fours >>> 32)) & 0xffffffffL;
  }

  private int afterAnyNumber(byte[] block, int from) {
    int first = block[from] == '-' ? from + 1 : from;
    int point = afterInteger(block, first);
    if (point == UNUSUAL) {
      return UNUSUAL;
    }
    int end = point;
    int decimals = 0;
    if (block[point] == '.') {
      end = afterDigits(block, point + 1);
      decimals = end - point - 1;
      if (decimals == 0) {
        return UNUSUAL;
      }
    }
    if (point - first + decimals > EXACT_DIGITS || (block[end] | 0x20) == 'e') {
      return afterLongNumber(block, from, end);
    }
    double size =
        decimals == 0 ? (double) digits : (double) digits / (double) POWERS_OF_TEN[decimals];
    number = first == from ? size : -size;
    return end;
  }

  /** Passes any value whose strings are plain ASCII. */
  int afterValue(byte[] block, int at, int depth) {
    return switch (block[at]) {
      case '"' -> afterPlainString(block, at);
      case 'n' -> afterNull(block, at);
      case 't', 'f' -> afterFlag(block, at);
      case '[', '{' -> depth < MOST_NESTING ? afterContainer(block, at, depth) : UNUSUAL;
      default -> afterNumber(block, at);
    };
  }

  static int afterPlainString(byte[] block, int at) {
    int quote = block[at] == '"' ? closingQuote(block, at + 1, true) : UNUSUAL;
    return quote == UNUSUAL ? UNUSUAL : quote + 1;
  }

  /** Passes a colon and the space around it. */
  static int afterColon(byte[] block, int from) {
    int at = block[from] == ':' ? from : skipSpace(block, from);
    if (block[at] != ':') {
      return UNUSUAL;
    }
    return block[at + 1] > ' ' ? at + 1 : skipSpace(block, at + 1);
  }

  private int afterContainer(byte[] block, int from, int depth) {
    boolean object = block[from] == '{';
    char closing = object ? '}' : ']';
    int at = skipSpace(block, from + 1);
    if (block[at] == closing) {
      return at + 1;
    }
    while (true) {
      if (object) {
        at = afterPlainString(block, at);
        at = at == UNUSUAL ? UNUSUAL : afterColon(block, at);
      }
      at = at == UNUSUAL ? UNUSUAL : afterValue(block, at, depth + 1);
      if (at == UNUSUAL) {
        return UNUSUAL;
      }
      at = skipSpace(block, at);
      if (block[at] != ',') {
        return block[at] == closing ? at + 1 : UNUSUAL;
      }
      at = skipSpace(block, at + 1);
    }
  }

  /**
   * Adds a run of digits to {@link #digits}, which overflows harmlessly in a number too long to use
   * it.
   */
  private int afterDigits(byte[] block, int from) {
    int at = from;
    while (true) {
      long values = ByteSearch.word(block, at) ^ ZEROS;
      int count = ByteSearch.firstMarked(notDigits(values));
      if (count == 0) {
        return at;
      }
      digits = digits * POWERS_OF_TEN[count] + valueOf(values, count);
      at += count;
      if (count < Long.BYTES) {
        return at;
      }
    }
  }

  private int afterLongNumber(byte[] block, int from, int mantissaEnd) {
    int end = mantissaEnd;
    if ((block[end] | 0x20) == 'e') {
      int exponent = block[end + 1] == '+' || block[end + 1] == '-' ? end + 2 : end + 1;
      end = afterDigits(block, exponent);
      if (end == exponent) {
        return UNUSUAL;
      }
    }
    if (end - from > MOST_NUMBER_CHARS) {
      return UNUSUAL;
    }
    for (int at = from; at < end; at++) {
      numberChars[at - from] = (char) block[at];
    }
    number = NumberInput.parseDouble(numberChars, 0, end - from, true);
    return Double.isFinite(number) ? end : UNUSUAL;
  }
}
