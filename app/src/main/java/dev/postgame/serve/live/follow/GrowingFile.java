package dev.postgame.serve.live.follow;

import dev.postgame.input.Excerpt;
import dev.postgame.input.InputLimits;
import dev.postgame.input.TextDecoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * The whole lines of a text file that is only ever added to, without those that were cut off its
 * start. The file is open only while it is read, so its writer can rename or delete it.
 */
final class GrowingFile {
  /** So many bytes at each end of what was seen must stay as they are. */
  private static final int CHECKED_BYTES = 512;

  private static final int SEARCHED_BYTES = 1024;
  private static final int PASSED_BYTES = 16 << 10;

  private final Path path;
  private final LongConsumer onRead;
  private byte[] lineFeed = {'\n'};
  private Excerpt.Start start = Excerpt.Start.OF_FILE;
  private byte[] keptLines = {};
  private byte[] firstBytes = {};
  private byte[] lastBytes = {};

  /** Where the excerpt's last part begins, where its last whole line ends, and the file's size. */
  private long from;

  private long to;
  private long size;

  /** The listener is told of all bytes that are read. */
  GrowingFile(Path path, LongConsumer onRead) {
    this.path = path;
    this.onRead = onRead;
  }

  /** Returns false if the file was truncated, replaced or deleted. */
  synchronized boolean isIntact() {
    try {
      return to == 0
          || (Arrays.equals(firstBytes, bytes(0, firstBytes.length))
              && Arrays.equals(lastBytes, bytes(to - lastBytes.length, to)));
    } catch (IOException deletedOrForbidden) {
      return false;
    }
  }

  /** Takes in the lines that were added, and returns how many bytes they have. */
  synchronized long grow(long newSize) throws IOException {
    size = newSize;
    if (to == 0) {
      byte[] head = bytes(0, SEARCHED_BYTES);
      Charset charset = TextDecoder.charsetOf(head);
      if (new String(head, charset).indexOf(0) >= 0) {
        // An archive or a recording has no lines.
        return 0;
      }
      lineFeed = "\n".getBytes(charset);
    }
    long before = to;
    long end = endOfLastLine();
    if (end > to) {
      firstBytes = to < CHECKED_BYTES ? bytes(0, Math.min(end, CHECKED_BYTES)) : firstBytes;
      lastBytes = bytes(Math.max(0, end - CHECKED_BYTES), end);
      to = end;
    }
    return to - before;
  }

  boolean hasLines() {
    return to > 0;
  }

  boolean endsWithinALine() {
    return size > to;
  }

  boolean isCut() {
    return from > 0;
  }

  /** Returns what a game is to read. */
  Excerpt excerpt(boolean withUnendedLine) {
    byte[] kept = keptLines;
    long first = from;
    long last = withUnendedLine ? size : to;
    return new Excerpt(
        path,
        start,
        new Excerpt.Bytes() {
          @Override
          public long size() {
            return kept.length + last - first;
          }

          @Override
          public InputStream open() throws IOException {
            return new SequenceInputStream(new ByteArrayInputStream(kept), range(first, last));
          }
        });
  }

  /** Leaves out of later excerpts what a game no longer needs. */
  synchronized void cut(Excerpt.Cut cut) throws IOException {
    if (cut.line() <= start.line()) {
      return;
    }
    ByteArrayOutputStream kept = new ByteArrayOutputStream();
    List<Long> numbers = new ArrayList<>();
    int width = lineFeed.length;
    long passed = 0;
    long nth = 1;
    boolean keeps = cut.keeps().test(start.number(nth));
    try (InputStream in = excerpt(false).bytes().open()) {
      byte[] chunk = new byte[PASSED_BYTES];
      for (int filled = chunk.length; filled > 0 && start.number(nth) < cut.line(); ) {
        filled = in.readNBytes(chunk, 0, chunk.length);
        for (int at = 0; at < filled && start.number(nth) < cut.line(); at += width) {
          passed += width;
          if (keeps) {
            kept.write(chunk, at, width);
          }
          if (isLineFeed(chunk, at)) {
            if (keeps) {
              numbers.add(start.number(nth));
            }
            keeps = cut.keeps().test(start.number(++nth));
          }
        }
      }
    }
    from += passed - keptLines.length;
    keptLines = kept.toByteArray();
    start = new Excerpt.Start(List.copyOf(numbers), start.number(nth), cut.matchesBefore());
  }

  private boolean isLineFeed(byte[] bytes, int at) {
    int last = lineFeed.length - 1;
    return bytes[at] == lineFeed[0]
        && at + last < bytes.length
        && bytes[at + last] == lineFeed[last];
  }

  /** Searches backwards, and no further than a line may be long. */
  private long endOfLastLine() throws IOException {
    int width = lineFeed.length;
    long lowest = Math.max(to, size - 2L * InputLimits.LINE_BYTES);
    for (long end = size - size % width; end > lowest; end -= SEARCHED_BYTES) {
      long first = Math.max(to, end - SEARCHED_BYTES);
      byte[] chunk = bytes(first, end);
      for (int at = chunk.length - width; at >= 0; at -= width) {
        if (isLineFeed(chunk, at)) {
          return first + at + width;
        }
      }
    }
    return to;
  }

  private byte[] bytes(long first, long end) throws IOException {
    try (InputStream in = range(first, end)) {
      return in.readAllBytes();
    }
  }

  /** Unlike java.io's, a channel lets others on Windows rename and delete the file meanwhile. */
  private InputStream range(long first, long end) throws IOException {
    SeekableByteChannel channel = Files.newByteChannel(path);
    BoundedInputStream.Builder stream =
        BoundedInputStream.builder()
            .setInputStream(Channels.newInputStream(channel.position(first)))
            .setMaxCount(end - first);
    stream.setAfterRead(count -> onRead.accept(Math.max(0, count)));
    return stream.get();
  }
}
