package dev.postgame.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file or folder that was found under a path given, on disk or inside an archive. */
public final class InputFile {
  /** Opens the bytes as they are stored. */
  interface Opener {
    InputStream open() throws IOException;
  }

  /**
   * Where a source lies.
   *
   * @param root the path given, as it was typed
   * @param name relative to the root, with {@code /}
   * @param location absolute, with {@code /}; an archive counts as a folder
   */
  record Place(String root, String name, String location, boolean named) {
    Place child(String childName) {
      return new Place(
          root, named ? childName : name + "/" + childName, location + "/" + childName, false);
    }
  }

  private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|zst)$");

  private final Place place;
  private final String fileName;
  private final long size;
  private final long modified;
  private final @Nullable Opener opener;
  private final @Nullable Path path;

  InputFile(Place place, long size, long modified, @Nullable Opener opener, @Nullable Path path) {
    this.place = place;
    this.fileName =
        COMPRESSED.matcher(place.name.substring(place.name.lastIndexOf('/') + 1)).replaceFirst("");
    this.size = size;
    this.modified = modified;
    this.opener = opener;
    this.path = path;
  }

  Place place() {
    return place;
  }

  /** Returns the name that results use: relative to the path given, with {@code /}. */
  public String name() {
    return place.name();
  }

  /** Returns the path given under which this was found, as it was typed. */
  public String root() {
    return place.root();
  }

  /** Returns the absolute path with {@code /}, in which an archive counts as a folder. */
  public String location() {
    return place.location();
  }

  /** Returns the last part of the name, without {@code .gz} or {@code .zst}. */
  public String fileName() {
    return fileName;
  }

  /** Returns the file name's extension in lower case, without the dot; empty if it has none. */
  public String extension() {
    int dot = fileName.lastIndexOf('.');
    return dot <= 0 ? "" : fileName.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Returns the file name without its extension. */
  public String stem() {
    int dot = fileName.lastIndexOf('.');
    return dot <= 0 ? fileName : fileName.substring(0, dot);
  }

  /** Returns whether the user named this very file, rather than a folder or archive above it. */
  public boolean isNamed() {
    return place.named();
  }

  public boolean isFolder() {
    return opener == null;
  }

  /**
   * Returns the size in bytes before any {@code .gz} or {@code .zst} is unpacked, or -1 for a
   * stream.
   */
  public long size() {
    return size;
  }

  /** Returns the time of the last change, in nanoseconds of the epoch; 0 if unknown. */
  public long modified() {
    return modified;
  }

  /** Returns the file on disk, or null inside an archive or for a stream. */
  public @Nullable Path path() {
    return path;
  }

  /**
   * Opens the content, unpacking gzip and zstd. A stream can be opened once; see {@link
   * TemporaryCopies}.
   */
  public InputStream open() throws IOException {
    if (opener == null) {
      throw new IOException("it is a folder");
    }
    return Compression.unpack(opener.open(), name());
  }

  /** Opens the content as lines of text, whatever its encoding and line endings. */
  public LineReader lines() throws IOException {
    return new LineReader(TextDecoder.asUtf8(open()), name());
  }

  /** Returns this source with other bytes behind it. */
  InputFile withOpener(Opener other) {
    return new InputFile(place, size, modified, other, path);
  }

  /** Returns this source, telling the listener of each stored byte that is read. */
  public InputFile counted(LongConsumer listener) {
    Opener plain = opener;
    return plain == null ? this : withOpener(() -> new CountedStream(plain.open(), listener));
  }

  @Override
  public String toString() {
    return name();
  }
}
