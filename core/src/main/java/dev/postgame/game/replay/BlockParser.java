package dev.postgame.game.replay;

import dev.postgame.input.Bytes;
import dev.postgame.input.Limits;
import dev.postgame.input.Text;
import java.util.List;

/** Turns lines into a block of records. Each thread has one, so the text stays in its cache. */
final class BlockParser {
  final Lines lines = new Lines();

  private final Symbols symbols = new Symbols();
  private final Fields fields = new Fields();
  private final FastParser fast = new FastParser(symbols, fields);

  void parseInto(Block block) {
    block.records.clear();
    symbols.clear();
    Records records = new Records(block.records, symbols);
    int line = 0;
    for (int start = 0; start < lines.length; ) {
      start = parseLine(start, ++line, records) + 1;
    }
    block.lineCount = line;
    block.symbols = symbols.texts();
    block.originalLines = List.copyOf(lines.originalNumbers);
  }

  /** Returns the position of the line's line feed. */
  private int parseLine(int start, int line, Records records) {
    byte[] bytes = lines.bytes;
    int end = fast.parse(bytes, start);
    if (end == Scanner.UNUSUAL || end - start > Limits.LINE_BYTES || !records.add(fields, line)) {
      end = Bytes.indexOf(bytes, start, lines.length, '\n');
      parseUnusual(start, end > start && bytes[end - 1] == '\r' ? end - 1 : end, line, records);
    }
    return end;
  }

  private void parseUnusual(int start, int end, int line, Records records) {
    if (end - start > Limits.LINE_BYTES) {
      records.addText(Records.PAST_LIMIT, line, "the line is longer than 1 MiB");
      return;
    }
    String decoded = Text.decode(lines.bytes, start, end);
    // Files that were joined together keep their byte order marks.
    String text = (decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded).stripTrailing();
    try {
      if (!text.isEmpty()) {
        JacksonParser.parse(text, symbols, fields);
        if (!records.add(fields, line)) {
          records.addText(Records.HEADER, line, text);
        }
      }
    } catch (JsonLine.NotAnObject e) {
      records.addText(
          e.pastLimit ? Records.PAST_LIMIT : Records.MALFORMED,
          line,
          String.valueOf(e.getMessage()));
    }
  }
}
