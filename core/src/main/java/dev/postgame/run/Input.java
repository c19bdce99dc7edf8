package dev.postgame.run;

import dev.postgame.input.FileWalker;
import java.io.InputStream;
import java.nio.file.Path;

/** A path or a stream to read. */
public interface Input {
  void walk(FileWalker walker);

  static Input of(Path path) {
    return walker -> walker.walk(path);
  }

  static Input of(InputStream stream, String name) {
    return walker -> walker.walk(stream, name);
  }
}
