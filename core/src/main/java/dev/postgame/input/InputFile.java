package dev.postgame.input;

import dev.postgame.spi.LogFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** A file or folder that was found under a path given, on disk or inside an archive. */
public final class InputFile implements LogFile {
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

  private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|zst|xz|bz2)$");

  private final Place place;
  private final String fileName;
  private final long size;
  private final long modified;
  private final @Nullable Opener opener;
  private final @Nullable Path path;
  private @Nullable FileHead head;
  private @Nullable Excerpt excerpt;

  InputFile(Place place, long size, long modified, @Nullable Opener opener, @Nullable Path path) {
    this.place = place;
    this.fileName =
        COMPRESSED.matcher(place.name.substring(place.name.lastIndexOf('/') + 1)).replaceFirst("");
    this.size = size;
    this.modified = modified;
    this.opener = opener;
    this.path = path;
  }

  /** An excerpt has no time of change, so a library does not take it for the file. */
  InputFile(Place place, Excerpt excerpt) {
    this(place, excerpt.bytes().size(), 0, excerpt.bytes()::open, excerpt.path());
    this.excerpt = excerpt;
  }

  /** Returns the part that is read of a log that is being written, or null for a whole file. */
  public @Nullable Excerpt excerpt() {
    return excerpt;
  }

  Place place() {
    return place;
  }

  @Override
  public String name() {
    return place.name();
  }

  @Override
  public String source() {
    String root = place.root().replace(File.separatorChar, '/');
    return place.named() && !isFolder() ? root.substring(0, root.lastIndexOf('/') + 1) + "." : root;
  }

  @Override
  public String location() {
    return place.location();
  }

  @Override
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

  @Override
  public long size() {
    return size;
  }

  @Override
  public long modified() {
    return modified;
  }

  /** Returns the file on disk, or null inside an archive or for a stream. */
  public @Nullable Path path() {
    return path;
  }

  /** Returns the file on disk if its bytes there are its content, or else null. */
  @Nullable Path uncompressedPath() throws IOException {
    return path == null || Compression.isCompressed(path) ? null : path;
  }

  /**
   * Opens the content, unpacking it if it is compressed. A stream can be opened once; see {@link
   * TemporaryCopies}.
   */
  @Override
  public InputStream open() throws IOException {
    if (opener == null) {
      throw new IOException("it is a folder");
    }
    return Compression.unpack(opener.open(), name());
  }

  @Override
  public LineReader lines() throws IOException {
    return new LineReader(
        TextDecoder.asUtf8(open()), name(), excerpt == null ? null : Excerpt.startOf(this));
  }

  @Override
  public SheetReader rows() throws IOException {
    return SheetReader.open(this);
  }

  @Override
  public String head() throws IOException {
    return FileHead.of(this).text();
  }

  /**
   * Returns this file with the head that was read from it, for all the games that are asked about
   * it.
   */
  public InputFile withHead(FileHead read) {
    InputFile copy = withOpener(opener);
    copy.head = read;
    return copy;
  }

  @Nullable FileHead knownHead() {
    return head;
  }

  /** Returns this file with other bytes behind it. */
  InputFile withOpener(@Nullable Opener other) {
    InputFile copy = new InputFile(place, size, modified, other, path);
    copy.excerpt = excerpt;
    return copy;
  }

  /** Returns this file, telling the listener of each stored byte that is read. */
  public InputFile counted(LongConsumer listener) {
    Opener plain = opener;
    return plain == null
        ? this
        : withOpener(
            () -> {
              BoundedInputStream.Builder stream =
                  BoundedInputStream.builder().setInputStream(plain.open());
              stream.setAfterRead(count -> listener.accept(Math.max(0, count)));
              return stream.get();
            });
  }

  @Override
  public String toString() {
    return name();
  }
}
