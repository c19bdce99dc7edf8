package dev.postgame.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Temporary copies of what can be read only once, or only in order. They are deleted on closing.
 */
public final class TemporaryCopies implements Closeable {
  private final Deque<Closeable> open = new ArrayDeque<>();

  /**
   * Returns a source that can be opened many times; a stream is copied to a temporary file for
   * that.
   */
  public InputFile rereadable(InputFile source) throws IOException {
    if (source.size() >= 0) {
      return source;
    }
    Path copy = copy(source);
    return new InputFile(
        source.place(), Files.size(copy), 0, () -> Files.newInputStream(copy), null);
  }

  Path copy(InputFile source) throws IOException {
    Path copy = Files.createTempFile("postgame", ".tmp");
    copy.toFile().deleteOnExit();
    open.push(() -> Files.deleteIfExists(copy));
    try (InputStream in = source.open();
        OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
    }
    return copy;
  }

  void closeLater(Closeable resource) {
    open.push(resource);
  }

  @Override
  public void close() throws IOException {
    while (!open.isEmpty()) {
      open.pop().close();
    }
  }
}
