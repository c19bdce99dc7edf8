package dev.postgame.spark;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** The local disk as the store {@code faulty:}, which refuses to open or make some paths. */
public final class FaultyStore extends RawLocalFileSystem {
  /** A pattern for the whole path. */
  static volatile String refused = "";

  @Override
  public URI getUri() {
    return URI.create("faulty:///");
  }

  @Override
  public FSDataInputStream open(Path file, int bufferSize) throws IOException {
    return super.open(checked(file), bufferSize);
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    return super.rename(from, checked(to));
  }

  private static Path checked(Path path) throws IOException {
    if (path.toString().matches(refused)) {
      throw new IOException("the store is down");
    }
    return path;
  }
}
