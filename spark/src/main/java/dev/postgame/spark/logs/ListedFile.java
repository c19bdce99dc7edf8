package dev.postgame.spark.logs;

import dev.postgame.report.Locations;
import dev.postgame.spark.store.Store;
import dev.postgame.table.ShortHash;
import java.io.Serializable;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A file or folder under a path that was given.
 *
 * @param name relative to that path, as in reports
 * @param modified in milliseconds
 */
public record ListedFile(GivenPath given, String name, Kind kind, long size, long modified)
    implements Serializable {
  /** An empty folder is kept, since it may stand for a game that left no log. */
  enum Kind {
    FILE,
    FOLDER,
    EMPTY_FOLDER
  }

  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)\\.(zip|7z|tar(\\.\\w+)?|t[gx]z|tbz2?|tzst)$");
  private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|zst|xz|bz2)$");
  private static final int USUAL_COMPRESSION = 8;

  /** A match takes about as long as this many more bytes of it would. */
  private static final int BYTES_PER_FILE = 100_000;

  static ListedFile of(GivenPath given, String name, FileStatus status) {
    return status.isDirectory()
        ? new ListedFile(given, name, Kind.FOLDER, 0, 0)
        : new ListedFile(given, name, Kind.FILE, status.getLen(), status.getModificationTime());
  }

  ListedFile as(Kind other) {
    return new ListedFile(given, name, other, size, modified);
  }

  boolean isGiven() {
    return name.isEmpty() || !given.isFolder();
  }

  Path path() {
    // Given as one text, a name with a colon would be taken for a URL.
    return isGiven() ? given.path() : new Path(given.path(), new Path(null, null, name));
  }

  String location() {
    return Store.locationOf(path());
  }

  String fileName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** Returns the location of its folder, with the closing slash. */
  String folder() {
    return Locations.folderOf(location());
  }

  boolean isArchive() {
    return ARCHIVE.matcher(name).find();
  }

  /** Returns a guess at the work of reading it, in bytes. */
  long weight() {
    boolean packed = isArchive() || COMPRESSED.matcher(name).find();
    return BYTES_PER_FILE + (packed ? USUAL_COMPRESSION * size : size);
  }

  /** Returns a text that sorts files in the order in which {@code import} meets them. */
  String order() {
    return Integer.toHexString(Integer.MIN_VALUE + given.number()) + name.replace('/', '\0');
  }

  /** Returns a hash that changes with the file, and with all else that its results depend on. */
  public String signature(String flags) {
    return new ShortHash().add(flags).add(location()).add(size).add(modified).text();
  }
}
