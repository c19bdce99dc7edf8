package dev.postgame;

import dev.postgame.input.InputFile;
import java.util.concurrent.atomic.AtomicLong;

/** How far a run has come, for another thread to show. */
public final class Progress {
  private final AtomicLong totalBytes = new AtomicLong();
  private final AtomicLong readBytes = new AtomicLong();
  private final AtomicLong matches = new AtomicLong();

  /** Makes one for a single run. */
  public Progress() {}

  /** Returns the size of the files found so far. */
  public long totalBytes() {
    return totalBytes.get();
  }

  /** Returns how much of them was read. */
  public long readBytes() {
    return readBytes.get();
  }

  /** Returns how many matches were handed over. */
  public long matches() {
    return matches.get();
  }

  /** Returns the file, with its bytes counted as they are first read. */
  InputFile watch(InputFile file) {
    long size = file.size() < 0 ? Long.MAX_VALUE : file.size();
    totalBytes.addAndGet(Math.max(0, file.size()));
    AtomicLong own = new AtomicLong();
    return file.counted(
        count -> readBytes.addAndGet(Math.max(0, Math.min(count, size - own.getAndAdd(count)))));
  }

  void countMatch() {
    matches.incrementAndGet();
  }
}
