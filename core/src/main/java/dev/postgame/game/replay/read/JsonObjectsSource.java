package dev.postgame.game.replay.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;

/** Blocks of a pretty-printed file or a JSON array, with each object put on one line. */
final class JsonObjectsSource extends BlockSource {
  private static final int TAIL_BYTES = 8;

  private final int blockBytes;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int filled;
  private long line = 1;
  private long column;

  JsonObjectsSource(InputStream in, int blockBytes) {
    super(in);
    this.blockBytes = blockBytes;
  }

  @Override
  public boolean fill(BlockText block) {
    block.length = 0;
    block.originalNumbers.clear();
    while (block.length < blockBytes && skipBetweenObjects()) {
      block.originalNumbers.add(line);
      copyObject(block);
      append(block, '\n');
    }
    return block.length > 0;
  }

  private boolean skipBetweenObjects() {
    while (peek() >= 0 && " \t\r\n,[]".indexOf(peek()) >= 0) {
      take();
    }
    return peek() >= 0;
  }

  /**
   * Copies up to the brace that closes the object. So that damage stays local, a string ends with
   * its line, and a broken object where a line opens another that is indented no deeper.
   */
  private void copyObject(BlockText block) {
    int start = block.length;
    long indentation = column;
    int depth = 0;
    boolean inString = false;
    boolean escaped = false;
    boolean lineStart = false;
    for (int next = peek();
        next >= 0
            && !(lineStart && next == '{' && column <= indentation && !awaitsValue(block, start));
        next = peek()) {
      take();
      lineStart = next == '\n' || (lineStart && next <= ' ');
      if (block.length - start < LONGEST_KEPT && !lineStart) {
        append(block, next);
      }
      if (next == '\n' || inString) {
        inString = next != '\n' && (escaped || next != '"');
        escaped = !escaped && next == '\\';
      } else if (next == '"') {
        inString = true;
      } else if (next == '{' || next == '}') {
        depth += next == '{' ? 1 : -1;
      }
      if (depth <= 0 && (next == '\n' || (next == '}' && !inString))) {
        return;
      }
    }
  }

  /** Without indentation, an object within the one being copied begins its line too. */
  private static boolean awaitsValue(BlockText block, int start) {
    int from = Math.max(start, block.length - TAIL_BYTES);
    String tail = new String(block.bytes, from, block.length - from, UTF_8).strip();
    return tail.endsWith(":") || tail.endsWith("[") || tail.endsWith("},");
  }

  private static void append(BlockText block, int value) {
    block.makeRoom(block.length + 1);
    block.bytes[block.length++] = (byte) value;
  }

  private int peek() {
    if (position == filled) {
      position = 0;
      filled = read(buffer, 0, buffer.length);
    }
    return position < filled ? buffer[position] & 0xff : -1;
  }

  private void take() {
    boolean newLine = buffer[position++] == '\n';
    line += newLine ? 1 : 0;
    column = newLine ? 0 : column + 1;
  }
}
