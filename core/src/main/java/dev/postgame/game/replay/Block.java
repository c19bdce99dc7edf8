package dev.postgame.game.replay;

import dev.postgame.engine.EventBatch;
import dev.postgame.input.Bytes;
import dev.postgame.input.Limits;
import dev.postgame.input.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Whole lines of a replay, and the records parsed from them. Blocks are parsed side by side, and
 * used again.
 */
final class Block {
  /** The scanner reads whole words, and so past the last line feed. */
  static final int SPARE_BYTES = 32;

  final EventBatch records = new EventBatch();
  final Symbols symbols = new Symbols();

  /**
   * For lines that were put together from a file of another layout: the line at which each began.
   */
  final List<Long> originalLines = new ArrayList<>();

  byte[] bytes = {};
  int length;

  /** How many lines of the file come before the block's; the records count from there. */
  long linesBefore;

  private final Fields fields = new Fields();
  private final FastParser fast = new FastParser(symbols, fields);
  private final Records checker = new Records(records, symbols);
  private int lineCount;

  void makeRoom(int total) {
    if (bytes.length < total + SPARE_BYTES) {
      bytes = Arrays.copyOf(bytes, total + total / 4 + SPARE_BYTES);
    }
  }

  int lineCount() {
    return lineCount;
  }

  /** Returns the file's line of a record. */
  long line(int record) {
    long within = records.line(record);
    return originalLines.isEmpty() ? linesBefore + within : originalLines.get((int) within - 1);
  }

  Block parse() {
    records.clear();
    symbols.clear();
    lineCount = 0;
    for (int start = 0; start < length; ) {
      start = parseLine(start) + 1;
    }
    return this;
  }

  /** Returns the position of the line's line feed. */
  private int parseLine(int start) {
    lineCount++;
    int end = fast.parse(bytes, start);
    if (end == Scanner.UNUSUAL
        || end - start > Limits.LINE_BYTES
        || !checker.add(fields, lineCount)) {
      end = Bytes.indexOf(bytes, start, length, '\n');
      parseUnusual(start, end > start && bytes[end - 1] == '\r' ? end - 1 : end);
    }
    return end;
  }

  private void parseUnusual(int start, int end) {
    if (end - start > Limits.LINE_BYTES) {
      checker.addText(Records.PAST_LIMIT, lineCount, "the line is longer than 1 MiB");
      return;
    }
    String text = Text.decode(bytes, start, end);
    // Files that were joined together keep their byte order marks.
    String line = (text.startsWith("\uFEFF") ? text.substring(1) : text).stripTrailing();
    try {
      if (!line.isEmpty()) {
        JacksonParser.parse(line, symbols, fields);
        if (!checker.add(fields, lineCount)) {
          checker.addText(Records.HEADER, lineCount, line);
        }
      }
    } catch (JsonLine.NotAnObject e) {
      checker.addText(
          e.pastLimit ? Records.PAST_LIMIT : Records.MALFORMED,
          lineCount,
          String.valueOf(e.getMessage()));
    }
  }
}
