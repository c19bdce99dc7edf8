package dev.postgame.game.replay.read;

import static dev.postgame.game.replay.read.TokenScanner.UNUSUAL;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.postgame.input.ByteSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the usual line, an object with well-formed values and no escapes, with no allocation. It
 * gives up on any other, and {@link JacksonParser} decides.
 */
public final class FastParser {
  /**
   * Past this many, the tree is forgotten, so that ever new keys cost no memory and no long search.
   */
  private static final int REMEMBERED_GAPS = 2048;

  private final TokenScanner scanner = new TokenScanner();
  private final StringTable symbols;
  private final FieldValues fields;
  private RepeatedText root = RepeatedText.root();
  private int gaps;

  public FastParser(StringTable symbols, FieldValues fields) {
    this.symbols = symbols;
    this.fields = fields;
  }

  /**
   * Fills the fields from the line at {@code from}. Returns the position of its line feed, or
   * {@link TokenScanner#UNUSUAL}.
   */
  public int parse(byte[] block, int from) {
    fields.clear();
    RepeatedText gap = root;
    int at = from;
    while (at != UNUSUAL) {
      RepeatedText next = gap.followerAt(block, at);
      gap = next == null ? learn(gap, block, at) : next;
      if (gap == null) {
        return UNUSUAL;
      }
      at += gap.length;
      if (gap.type != null) {
        fields.setType(gap.type);
      }
      if (gap.isLast) {
        return fields.isOwnEvent() && !readAttributes(block, from) ? UNUSUAL : at - 1;
      }
      EventField field = gap.field;
      if (field != null
          && field.form == EventField.Form.NUMBER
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

  /** Goes over an own event's line again, so that the usual line pays nothing for attributes. */
  private boolean readAttributes(byte[] block, int from) {
    Map<String, Object> attributes = fields.attributes();
    attributes.clear();
    RepeatedText gap = root;
    for (int at = from; at != UNUSUAL; ) {
      RepeatedText next = gap.followerAt(block, at);
      gap = next == null ? learn(gap, block, at) : next;
      if (gap == null || gap.isLast) {
        return gap != null;
      }
      int start = TokenScanner.skipSpace(block, at + gap.length);
      at = scanner.afterValue(block, start, 0);
      if (at != UNUSUAL && EventField.isAttribute(gap.field)) {
        if (block[start] == '[' || block[start] == '{') {
          return false;
        }
        Object value = scalar(block, start, at);
        attributes.compute(gap.key, (key, earlier) -> value);
      }
    }
    return false;
  }

  private static @Nullable Object scalar(byte[] block, int from, int to) {
    return switch (block[from]) {
      case '"' -> new String(block, from + 1, to - from - 2, US_ASCII);
      case 't', 'f' -> block[from] == 't';
      case 'n' -> null;
      default -> new JsonLine.Numeral(new String(block, from, to - from, US_ASCII)).value();
    };
  }

  private @Nullable RepeatedText learn(RepeatedText previous, byte[] block, int at) {
    RepeatedText gap = previous.learnFollowerAt(block, at);
    if (gap != null && ++gaps == REMEMBERED_GAPS) {
      root = RepeatedText.root();
      gaps = 0;
    }
    return gap;
  }

  private int afterOtherValue(@Nullable EventField field, byte[] block, int from) {
    // A gap that was learned with less space after its colon matches too.
    int at = TokenScanner.skipSpace(block, from);
    if (field == null) {
      return scanner.afterValue(block, at, 0);
    }
    if (block[at] == 'n') {
      fields.setAbsent(field);
      return TokenScanner.afterNull(block, at);
    }
    if (field.form == EventField.Form.NUMBER || field.form == EventField.Form.FLAG) {
      int end =
          field.form == EventField.Form.NUMBER
              ? scanner.afterNumber(block, at)
              : scanner.afterFlag(block, at);
      fields.setNumber(field, scanner.number());
      return end;
    }
    return field.isSymbol ? afterSymbol(field, block, at) : afterIds(block, at);
  }

  /** A short string that the block has had before is known from one word, and needs no checks. */
  private int afterString(EventField field, byte[] block, int at) {
    long word = ByteSearch.word(block, at + 1);
    long quote = ByteSearch.firstEqual(word, '"');
    int length = ByteSearch.firstMarked(quote);
    int symbol = quote == 0 ? StringTable.INVALID : symbols.known(word, length);
    if (symbol == StringTable.INVALID) {
      return afterSymbol(field, block, at);
    }
    fields.setSymbol(field, symbol);
    return at + length + 2;
  }

  private int afterSymbol(EventField field, byte[] block, int at) {
    boolean quoted = block[at] == '"';
    int start = quoted ? at + 1 : at;
    int end =
        quoted
            ? TokenScanner.closingQuote(block, start, false)
            : scanner.afterInteger(block, start);
    int symbol = end == UNUSUAL ? StringTable.INVALID : symbols.intern(block, start, end - start);
    if (symbol == StringTable.INVALID) {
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
    int at = TokenScanner.skipSpace(block, from + 1);
    for (boolean more = block[at] != ']'; more; ) {
      at = afterSymbol(EventField.ASSISTS, block, at);
      if (at == UNUSUAL) {
        return UNUSUAL;
      }
      ids.add(symbols.text(fields.symbol(EventField.ASSISTS)));
      at = TokenScanner.skipSpace(block, at);
      more = block[at] == ',';
      at = more ? TokenScanner.skipSpace(block, at + 1) : at;
    }
    fields.setAssists(List.copyOf(ids));
    return block[at] == ']' ? at + 1 : UNUSUAL;
  }
}
