package dev.postgame.serve.live.follow;

import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A file under a watched path, and what its last reading told. One that is truncated or replaced is
 * lost, and another takes its path.
 */
public final class WatchedFile {
  private final Path path;
  private final FileTime firstModified;
  final GrowingFile content;
  private long size;
  private FileTime modified;
  private Instant changedAt;
  volatile boolean lost;

  /** Null unless it is a log of a game that can be followed. */
  @Nullable String game;

  /** The files that it was read with, or null if any joinable one may belong with it. */
  @Nullable List<WatchedFile> job;

  boolean joinable;
  boolean hasMatchUnderWay;

  /** When it is to be imported, unless it changes again. */
  @Nullable Instant importAt;

  WatchedFile(Path path, BasicFileAttributes attributes, Instant now, LongConsumer onRead) {
    this.path = path;
    this.content = new GrowingFile(path, onRead);
    this.size = attributes.size();
    this.modified = attributes.lastModifiedTime();
    this.firstModified = modified;
    this.changedAt = modified.toInstant().isAfter(now) ? now : modified.toInstant();
  }

  public Path path() {
    return path;
  }

  /** Returns its earliest time of change. What was at its path before that is another file. */
  public FileTime firstModified() {
    return firstModified;
  }

  /** Returns when it was seen to change, since Windows may put off the file's own time. */
  public Instant changedAt() {
    return changedAt;
  }

  /** Returns whether the file still has all that was read of it. Any thread may ask. */
  public boolean isIntact() {
    return !lost && content.isIntact();
  }

  long size() {
    return size;
  }

  /** Takes its attributes, and returns whether they have changed. */
  boolean update(BasicFileAttributes attributes, Instant now) {
    if (attributes.size() == size && attributes.lastModifiedTime().equals(modified)) {
      return false;
    }
    size = attributes.size();
    modified = attributes.lastModifiedTime();
    changedAt = now;
    return true;
  }
}
