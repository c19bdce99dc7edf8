package dev.postgame.game.replay;

import static dev.postgame.game.replay.Scanner.UNUSUAL;

import dev.postgame.input.Bytes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses the usual line, an object with well-formed values and no escapes, with no allocation. It
 * gives up on any other, and {@link JacksonParser} decides.
 */
final class FastParser {
  private static final int KEY_BITS = 8;
  private static final long[] KEY_WORDS = new long[1 << KEY_BITS];
  private static final @Nullable Field[] KEY_FIELDS = new Field[1 << KEY_BITS];
  private static final long MIX = 0x9e3779b97f4a7c15L;

  static {
    for (Field field : Field.ALL) {
      long word = Scanner.word(field.key + '"');
      int slot = slotOf(word);
      while (KEY_FIELDS[slot] != null) {
        slot = (slot + 1) % KEY_FIELDS.length;
      }
      KEY_WORDS[slot] = word;
      KEY_FIELDS[slot] = field;
    }
  }

  private final Scanner scanner = new Scanner();
  private final Symbols symbols;
  private final Fields fields;

  FastParser(Symbols symbols, Fields fields) {
    this.symbols = symbols;
    this.fields = fields;
  }

  /**
   * Fills the fields from the line at {@code from}. Returns the position of its line feed, or
   * {@link Scanner#UNUSUAL}.
   */
  int parse(byte[] block, int from) {
    fields.clear();
    int at = block[from] == '{' ? from : Scanner.skipSpace(block, from);
    if (block[at] != '{') {
      return UNUSUAL;
    }
    do {
      at = afterMember(block, block[at + 1] == '"' ? at + 1 : Scanner.skipSpace(block, at + 1));
      if (at == UNUSUAL) {
        return UNUSUAL;
      }
      at = block[at] > ' ' ? at : Scanner.skipSpace(block, at);
    } while (block[at] == ',');
    if (block[at] != '}') {
      return UNUSUAL;
    }
    at = block[at + 1] == '\n' ? at + 1 : Scanner.skipSpace(block, at + 1);
    return block[at] == '\n' ? at : UNUSUAL;
  }

  private int afterMember(byte[] block, int from) {
    if (block[from] != '"') {
      return UNUSUAL;
    }
    long word = Bytes.word(block, from + 1);
    long quote = Bytes.firstEqual(word, '"');
    // The key with its closing quote, or else its first eight characters.
    Field field = fieldOf(word & (quote ^ (quote - 1)));
    int keyEnd = from + 1 + (Long.numberOfTrailingZeros(quote) >>> 3);
    if (field == null || quote == 0) {
      keyEnd = Scanner.closingQuote(block, from + 1, true);
      if (keyEnd == UNUSUAL) {
        return UNUSUAL;
      }
      field = field != null && isKey(field, block, from + 1, keyEnd) ? field : null;
    }
    int at = Scanner.afterColon(block, keyEnd + 1);
    if (at == UNUSUAL) {
      return UNUSUAL;
    }
    return field == null ? scanner.afterValue(block, at, 0) : afterValue(field, block, at);
  }

  private int afterValue(Field field, byte[] block, int at) {
    if (block[at] == 'n') {
      fields.setAbsent(field);
      return Scanner.afterNull(block, at);
    }
    if (field.form == Field.Form.NUMBER || field.form == Field.Form.FLAG) {
      int end =
          field.form == Field.Form.NUMBER
              ? scanner.afterNumber(block, at)
              : scanner.afterFlag(block, at);
      fields.setNumber(field, scanner.number());
      return end;
    }
    return field.form == Field.Form.IDS ? afterIds(block, at) : afterSymbol(field, block, at);
  }

  private int afterSymbol(Field field, byte[] block, int at) {
    boolean quoted = block[at] == '"';
    int start = quoted ? at + 1 : at;
    int end =
        quoted ? Scanner.closingQuote(block, start, false) : scanner.afterInteger(block, start);
    int symbol = end == UNUSUAL ? Symbols.INVALID : symbols.intern(block, start, end - start);
    if (symbol == Symbols.INVALID) {
      return UNUSUAL;
    }
    fields.setSymbol(field, symbol);
    return quoted ? end + 1 : end;
  }

  private int afterIds(byte[] block, int from) {
    if (block[from] != '[') {
      return UNUSUAL;
    }
    List<String> ids = new ArrayList<>();
    int at = Scanner.skipSpace(block, from + 1);
    for (boolean more = block[at] != ']'; more; ) {
      at = afterSymbol(Field.ASSISTS, block, at);
      if (at == UNUSUAL) {
        return UNUSUAL;
      }
      ids.add(symbols.text(fields.symbol(Field.ASSISTS)));
      at = Scanner.skipSpace(block, at);
      more = block[at] == ',';
      at = more ? Scanner.skipSpace(block, at + 1) : at;
    }
    fields.setAssists(List.copyOf(ids));
    return block[at] == ']' ? at + 1 : UNUSUAL;
  }

  private static @Nullable Field fieldOf(long word) {
    int slot = slotOf(word);
    while (KEY_WORDS[slot] != word && KEY_FIELDS[slot] != null) {
      slot = (slot + 1) % KEY_FIELDS.length;
    }
    return KEY_FIELDS[slot];
  }

  private static boolean isKey(Field field, byte[] block, int start, int end) {
    boolean same = end - start == field.key.length();
    for (int i = Long.BYTES; same && i < field.key.length(); i++) {
      same = block[start + i] == field.key.charAt(i);
    }
    return same;
  }

  private static int slotOf(long word) {
    return (int) ((word * MIX) >>> (Long.SIZE - KEY_BITS));
  }
}
