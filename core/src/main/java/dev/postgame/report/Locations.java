package dev.postgame.report;

import dev.postgame.spi.LogFile;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paths as results have them: as text, with {@code /} on every system. */
public final class Locations {
  private Locations() {}

  /** Returns a file's {@link LogFile#location}. */
  public static String of(Path file) {
    return withSlashes(file.toAbsolutePath().normalize());
  }

  public static String withSlashes(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  /** Returns the location of a file's folder, with the closing slash. */
  public static String folderOf(String location) {
    return location.substring(0, location.lastIndexOf('/') + 1);
  }

  /** Returns a name or location, and then those of the archives and folders around it. */
  public static Stream<String> withFoldersAbove(String name) {
    return IntStream.iterate(name.length(), end -> end > 0, end -> name.lastIndexOf('/', end - 1))
        .mapToObj(end -> name.substring(0, end));
  }
}
