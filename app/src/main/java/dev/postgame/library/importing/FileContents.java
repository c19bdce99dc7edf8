package dev.postgame.library.importing;

import dev.postgame.spi.LogFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Finds which of the files that stored matches came from are the beginning of a file now. */
final class FileContents {
  /**
   * What a file holds now.
   *
   * @param content null if it is too short, or cannot be read as it was analyzed
   * @param beginnings the known contents that it equals or has grown from
   */
  record Scan(@Nullable FileContent content, Set<FileContent> beginnings) {
    static final Scan UNKNOWN = new Scan(null, Set.of());
  }

  private final Map<Long, Set<FileContent>> byBulk = new HashMap<>();
  private final Set<Long> heads = new HashSet<>();
  private final byte[] buffer = new byte[1 << 16];

  void addAll(Collection<FileContent> contents) {
    for (FileContent content : contents) {
      heads.add(content.head());
      byBulk.computeIfAbsent(content.bulk(), unused -> new HashSet<>()).add(content);
    }
  }

  boolean knowsHeadOf(LogFile file) {
    FileContent head = heads.isEmpty() ? null : scan(file, FileContent.HEAD_BYTES).content();
    return head != null && heads.contains(head.head());
  }

  Scan scan(LogFile file) {
    return scan(file, Long.MAX_VALUE);
  }

  private Scan scan(LogFile file, long mostBytes) {
    if (ImportedFiles.isStream(file) || file.size() == 0) {
      return Scan.UNKNOWN;
    }
    try (InputStream in = file.open()) {
      Scan scan = scan(in, mostBytes);
      return hasChanged(file) ? Scan.UNKNOWN : scan;
    } catch (IOException e) {
      // The game has met the same fault, and reports it.
      return Scan.UNKNOWN;
    }
  }

  /** The file may hold the next match by now, which must not pass for this one's log. */
  private static boolean hasChanged(LogFile file) {
    File onDisk = new File(file.location());
    return onDisk.isFile()
        && onDisk.lastModified() != TimeUnit.NANOSECONDS.toMillis(file.modified());
  }

  /** It stops at each power of two, and at the length of each known file that agrees so far. */
  private Scan scan(InputStream in, long mostBytes) throws IOException {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    Queue<FileContent> due = new PriorityQueue<>(Comparator.comparingLong(FileContent::length));
    Set<FileContent> beginnings = new HashSet<>();
    long head = 0;
    long bulk = 0;
    long sum = 0;
    long length = 0;
    long power = FileContent.HEAD_BYTES;
    while (true) {
      long stop = due.isEmpty() ? power : due.element().length();
      int count =
          length == mostBytes
              ? -1
              : in.read(buffer, 0, (int) Math.min(buffer.length, stop - length));
      if (count < 0) {
        return new Scan(
            length < FileContent.HEAD_BYTES ? null : new FileContent(head, bulk, length, sum),
            beginnings);
      }
      high.update(buffer, 0, count);
      low.update(buffer, 0, count);
      sum = high.getValue() << Integer.SIZE | low.getValue();
      length += count;
      if (length == power) {
        head = length == FileContent.HEAD_BYTES ? sum : head;
        bulk = sum;
        due.addAll(byBulk.getOrDefault(bulk, Set.of()));
        power *= 2;
      }
      while (!due.isEmpty() && due.element().length() == length) {
        FileContent known = due.remove();
        if (known.whole() == sum) {
          beginnings.add(known);
        }
      }
    }
  }
}
