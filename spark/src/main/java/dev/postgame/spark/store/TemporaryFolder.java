package dev.postgame.spark.store;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A folder on this machine that goes when it is closed. What its links lead to is left alone. */
public record TemporaryFolder(Path path) implements Closeable {
  public static TemporaryFolder create() throws IOException {
    return new TemporaryFolder(Files.createTempDirectory("postgame-"));
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(path);
  }
}
