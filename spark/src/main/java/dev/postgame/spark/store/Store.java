package dev.postgame.spark.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.util.SerializableConfiguration;

/** The file systems that the cluster knows, on the driver or in a task. */
public final class Store implements Serializable {
  private static final long serialVersionUID = 1;

  private final SerializableConfiguration configuration;

  public Store(Configuration configuration) {
    this.configuration = new SerializableConfiguration(configuration);
  }

  public FileSystem of(Path path) throws IOException {
    FileSystem files = path.getFileSystem(configuration.value());
    // Otherwise a file of checksums would be left beside each of ours.
    return files instanceof LocalFileSystem local ? local.getRaw() : files;
  }

  /** Returns the absolute path that a user means. */
  public Path resolve(String given) throws IOException {
    Path path = new Path(given);
    return of(path).makeQualified(path);
  }

  public static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  /** Returns a path as results name it: a local one as {@code import} does, and others as URLs. */
  public static String locationOf(Path path) {
    return isLocal(path) ? path.toUri().getPath() : path.toString();
  }

  public void download(Path from, java.nio.file.Path to) throws IOException {
    try (InputStream in = of(from).open(from)) {
      Files.copy(in, to);
    }
  }

  public void upload(java.nio.file.Path from, Path to) throws IOException {
    try (OutputStream out = of(to).create(to)) {
      Files.copy(from, out);
    }
  }
}
