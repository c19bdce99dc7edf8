package dev.postgame.game.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.input.Bytes;
import dev.postgame.input.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks that whatever the fast parser accepts, Jackson accepts with the same values. */
final class ParserAgreement {
  private ParserAgreement() {}

  /**
   * Checks the bytes up to their first line feed, and returns whether the fast parser took them.
   */
  static boolean check(byte[] bytes) {
    byte[] block = Arrays.copyOf(bytes, bytes.length + 1 + Block.SPARE_BYTES);
    block[bytes.length] = '\n';
    int lineFeed = Bytes.indexOf(block, 0, block.length, '\n');
    Symbols symbols = new Symbols();
    Fields fast = new Fields();
    int end = new FastParser(symbols, fast).parse(block, 0);
    if (end == Scanner.UNUSUAL) {
      return false;
    }
    String line = Text.decode(block, 0, lineFeed);
    Fields jackson = new Fields();
    try {
      JacksonParser.parse(line, symbols, jackson);
    } catch (JsonLine.NotAnObject e) {
      throw new AssertionError("only the fast parser accepts " + line, e);
    }
    assertThat(end).as(line).isEqualTo(lineFeed);
    assertThat(describe(fast, symbols)).as(line).isEqualTo(describe(jackson, symbols));
    return true;
  }

  private static List<Object> describe(Fields fields, Symbols symbols) {
    List<Object> values = new ArrayList<>(List.of(fields.usable(), fields.unusable()));
    Field.ALL.stream()
        .filter(fields::has)
        .forEach(
            field ->
                values.add(
                    switch (field.form) {
                      case NUMBER, FLAG -> fields.number(field);
                      case TEXT, ID ->
                          field == Field.TYPE ? fields.type() : symbols.text(fields.symbol(field));
                      case IDS -> fields.assists();
                    }));
    return values;
  }
}
