package dev.postgame.input;

import dev.postgame.spi.InputException;
import dev.postgame.spi.LogFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads UTF-8 text a line at a time. A line is there as bytes, for readers in a hurry, and as a
 * string. A line over the limit throws {@link InputException}.
 */
public final class LineReader implements LogFile.Lines {
  private final InputStream in;
  private final String name;

  /** Null where the text is a whole file. */
  private final Excerpt.@Nullable Start numbering;

  private byte[] buffer = new byte[1 << 16];
  private int filled;
  private int start;
  private int end;
  private int next;
  private long count;
  private long number;
  private boolean terminated;

  public LineReader(InputStream utf8, String name) {
    this(utf8, name, null);
  }

  LineReader(InputStream utf8, String name, Excerpt.@Nullable Start numbering) {
    this.numbering = numbering;
    this.in = utf8;
    this.name = name;
  }

  @Override
  public boolean next() throws IOException {
    int lineFeed = ByteSearch.indexOf(buffer, next, filled, '\n');
    while (lineFeed < 0) {
      int searched = filled - next;
      requireWithinLimit(searched);
      if (!refill()) {
        break;
      }
      lineFeed = ByteSearch.indexOf(buffer, searched, filled, '\n');
    }
    terminated = lineFeed >= 0;
    if (!terminated && next == filled) {
      return false;
    }
    start = next;
    end = terminated ? lineFeed : filled;
    next = terminated ? lineFeed + 1 : filled;
    while (end > start && buffer[end - 1] == '\r') {
      end--;
    }
    requireWithinLimit(end - start);
    count++;
    number = numbering == null ? count : numbering.number(count);
    return true;
  }

  @Override
  public String text() {
    return TextDecoder.decode(buffer, start, end);
  }

  @Override
  public long number() {
    return number;
  }

  /** Returns false for a last line that has no line ending, and so may be cut off. */
  public boolean isTerminated() {
    return terminated;
  }

  /**
   * Returns the array that holds the line, from {@link #start} to {@link #end}, until the next is
   * read.
   */
  public byte[] bytes() {
    return buffer;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  private void requireWithinLimit(int length) {
    if (length > InputLimits.LINE_BYTES) {
      throw InputException.limit(name, number + 1, "the line is longer than 1 MiB");
    }
  }

  private boolean refill() throws IOException {
    System.arraycopy(buffer, next, buffer, 0, filled - next);
    filled -= next;
    next = 0;
    if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, filled * 2);
    }
    int read = in.read(buffer, filled, buffer.length - filled);
    filled += Math.max(read, 0);
    return read >= 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
