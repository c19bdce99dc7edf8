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
  /**
   * Past this many, the tree is forgotten, so that ever new keys cost no memory and no long search.
   */
  private static final int REMEMBERED_GAPS = 2048;

  private final Scanner scanner = new Scanner();
  private final Symbols symbols;
  private final Fields fields;
  private Gap root = Gap.root();
  private int gaps;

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
    Gap gap = root;
    int at = from;
    while (at != UNUSUAL) {
      Gap next = gap.followerAt(block, at);
      gap = next == null ? learn(gap, block, at) : next;
      if (gap == null) {
        return UNUSUAL;
      }
      at += gap.length;
      if (gap.type != null) {
        fields.setType(gap.type);
      }
      if (gap.isLast) {
        return at - 1;
      }
      Field field = gap.field;
      if (field != null
          && field.form == Field.Form.NUMBER
          && block[at] <= '9'
          && block[at] >= '-') {
        at = scanner.afterNumber(block, at);
        fields.setNumber(field, scanner.number());
      } else if (field != null && field.isSymbol && block[at] == '"') {
        at = afterString(field, block, at);
      } else {
        at = afterOtherValue(field, block, at);
      }
    }
    return UNUSUAL;
  }

  private @Nullable Gap learn(Gap previous, byte[] block, int at) {
    Gap gap = previous.learnFollowerAt(block, at);
    if (gap != null && ++gaps == REMEMBERED_GAPS) {
      root = Gap.root();
      gaps = 0;
    }
    return gap;
  }

  private int afterOtherValue(@Nullable Field field, byte[] block, int from) {
    // A gap that was learned with less space after its colon matches too.
    int at = Scanner.skipSpace(block, from);
    if (field == null) {
      return scanner.afterValue(block, at, 0);
    }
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
    return field.isSymbol ? afterSymbol(field, block, at) : afterIds(block, at);
  }

  /** A short string that the block has had before is known from one word, and needs no checks. */
  private int afterString(Field field, byte[] block, int at) {
    long word = Bytes.word(block, at + 1);
    long quote = Bytes.firstEqual(word, '"');
    int length = Long.numberOfTrailingZeros(quote) >>> 3;
    int symbol = quote == 0 ? Symbols.INVALID : symbols.known(word, length);
    if (symbol == Symbols.INVALID) {
      return afterSymbol(field, block, at);
    }
    fields.setSymbol(field, symbol);
    return at + length + 2;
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
}
