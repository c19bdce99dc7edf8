package dev.postgame.game.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.game.replay.read.BlockText;
import dev.postgame.game.replay.read.EventField;
import dev.postgame.game.replay.read.FastParser;
import dev.postgame.game.replay.read.FieldValues;
import dev.postgame.game.replay.read.JacksonParser;
import dev.postgame.game.replay.read.JsonLine;
import dev.postgame.game.replay.read.StringTable;
import dev.postgame.game.replay.read.TokenScanner;
import dev.postgame.input.ByteSearch;
import dev.postgame.input.TextDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Checks that whatever the fast parser accepts, Jackson accepts with the same values. */
final class ParserAgreement {
  private static final byte[] USUAL_LINES =
      """
      {"t":1,"type":"move","player":"a1","x":1.5,"y":2}
      {"type": "hit", "player": "a1", "target": "b1", "damage": 7, "extra": "x", "target_y": 1}
      """
          .getBytes(UTF_8);

  private ParserAgreement() {}

  /**
   * Checks the bytes up to their first line feed, and returns whether the fast parser took them.
   */
  static boolean check(byte[] bytes) {
    byte[] block =
        Arrays.copyOf(USUAL_LINES, USUAL_LINES.length + bytes.length + 1 + BlockText.SPARE_BYTES);
    System.arraycopy(bytes, 0, block, USUAL_LINES.length, bytes.length);
    block[USUAL_LINES.length + bytes.length] = '\n';
    StringTable symbols = new StringTable();
    FieldValues fast = new FieldValues();
    FastParser parser = new FastParser(symbols, fast);
    // The parser learns from what it reads, so it meets the line after others, and then again.
    int start = 0;
    while (start < USUAL_LINES.length) {
      start = parser.parse(block, start) + 1;
      assertThat(start).isPositive();
    }
    boolean taken = agree(block, start, parser.parse(block, start), fast, symbols);
    assertThat(agree(block, start, parser.parse(block, start), fast, symbols)).isEqualTo(taken);
    return taken;
  }

  private static boolean agree(
      byte[] block, int start, int end, FieldValues fast, StringTable symbols) {
    int lineFeed = ByteSearch.indexOf(block, start, block.length, '\n');
    if (end == TokenScanner.UNUSUAL) {
      return false;
    }
    String line = TextDecoder.decode(block, start, lineFeed);
    FieldValues jackson = new FieldValues();
    try {
      JacksonParser.parse(line, symbols, jackson);
    } catch (JsonLine.NotAnObject e) {
      throw new AssertionError("only the fast parser accepts " + line, e);
    }
    assertThat(end).as(line).isEqualTo(lineFeed);
    assertThat(describe(fast, symbols)).as(line).isEqualTo(describe(jackson, symbols));
    return true;
  }

  private static List<Object> describe(FieldValues fields, StringTable symbols) {
    List<Object> values = new ArrayList<>(List.of(fields.usable(), fields.unusable()));
    EventField.ALL.stream()
        .filter(fields::has)
        .forEach(
            field ->
                values.add(
                    switch (field.form) {
                      case NUMBER, FLAG -> fields.number(field);
                      case TEXT, ID ->
                          field == EventField.TYPE
                              ? fields.type()
                              : symbols.text(fields.symbol(field));
                      case IDS -> fields.assists();
                    }));
    if (fields.isOwnEvent()) {
      values.add(List.copyOf(fields.attributes().entrySet()));
    }
    return values;
  }
}
