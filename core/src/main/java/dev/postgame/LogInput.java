package dev.postgame;

import dev.postgame.input.FileWalker;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A path or a stream to read. */
public final class LogInput {
  private final Consumer<FileWalker> walk;
  private final boolean whole;

  private LogInput(Consumer<FileWalker> walk, boolean whole) {
    this.walk = walk;
    this.whole = whole;
  }

  /** Returns a file, a folder or an archive. */
  public static LogInput of(Path path) {
    return new LogInput(walker -> walker.walk(path), true);
  }

  /**
   * Returns a copy of a file or folder that lies elsewhere, such as in an object store. Results
   * name the original: as it was {@code given}, and by its absolute {@code location}, with slashes.
   * A folder's copy may have only some of its files.
   */
  public static LogInput ofCopy(Path copy, String given, String location) {
    return new LogInput(walker -> walker.walkCopy(copy, given, location), false);
  }

  /** Returns a stream, which is left open, as if it were a file with this name. */
  public static LogInput of(InputStream stream, String name) {
    return new LogInput(walker -> walker.walk(stream, name), true);
  }

  boolean isWhole() {
    return whole;
  }

  void walk(FileWalker walker) {
    walk.accept(walker);
  }
}
