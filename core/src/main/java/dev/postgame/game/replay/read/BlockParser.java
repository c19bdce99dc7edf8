package dev.postgame.game.replay.read;

import dev.postgame.input.ByteSearch;
import dev.postgame.input.InputLimits;
import dev.postgame.input.TextDecoder;
import org.jspecify.annotations.Nullable;

/** Turns lines into a block of records. Each thread has one, so the text stays in its cache. */
final class BlockParser {
  final BlockText lines = new BlockText();

  private final StringTable symbols = new StringTable();
  private final FieldValues fields = new FieldValues();
  private final FastParser fast = new FastParser(symbols, fields);

  private @Nullable MoveParser moves;

  /** The first move of a block that it does not take becomes its pattern. */
  private boolean mayLearn;

  void parseInto(RecordBlock block) {
    block.clear();
    symbols.clear();
    RecordBuilder records = new RecordBuilder(block, symbols);
    mayLearn = true;
    int line = 0;
    for (int start = 0; start < lines.length; ) {
      line++;
      int next =
          moves == null
              ? TokenScanner.UNUSUAL
              : moves.parse(lines.bytes, start, line, block.records);
      start = next == TokenScanner.UNUSUAL ? parseLine(start, line, records) + 1 : next;
    }
    block.lineCount = line;
    block.symbols = symbols.texts();
    block.originalLines = lines.originalNumbers.stream().mapToLong(Long::longValue).toArray();
  }

  /** Returns the position of the line's line feed. */
  private int parseLine(int start, int line, RecordBuilder records) {
    byte[] bytes = lines.bytes;
    int end = fast.parse(bytes, start);
    if (end == TokenScanner.UNUSUAL
        || end - start > InputLimits.LINE_BYTES
        || !records.add(fields, line)) {
      end = ByteSearch.indexOf(bytes, start, lines.length, '\n');
      parseUnusual(start, end > start && bytes[end - 1] == '\r' ? end - 1 : end, line, records);
    } else if (mayLearn && fields.isMove()) {
      mayLearn = false;
      MoveParser alike = MoveParser.like(bytes, start, symbols);
      moves = alike == null ? moves : alike;
    }
    return end;
  }

  private void parseUnusual(int start, int end, int line, RecordBuilder records) {
    if (end - start > InputLimits.LINE_BYTES) {
      records.addText(RecordBuilder.PAST_LIMIT, line, "the line is longer than 1 MiB");
      return;
    }
    String decoded = TextDecoder.decode(lines.bytes, start, end);
    // Files that were joined together keep their byte order marks.
    String text = (decoded.startsWith("\uFEFF") ? decoded.substring(1) : decoded).stripTrailing();
    try {
      if (!text.isEmpty()) {
        JacksonParser.parse(text, symbols, fields);
        if (!records.add(fields, line)) {
          records.addText(RecordBuilder.HEADER, line, text);
        }
      }
    } catch (JsonLine.NotAnObject e) {
      records.addText(
          e.pastLimit ? RecordBuilder.PAST_LIMIT : RecordBuilder.MALFORMED,
          line,
          String.valueOf(e.getMessage()));
    }
  }
}
