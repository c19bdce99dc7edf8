package dev.postgame.input;

import dev.postgame.model.Problem;
import dev.postgame.spi.InputException;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The files and folders of one archive, under the same rules in every format. */
final class ArchiveEntries {
  /** Adds the entries of an archive in one format. */
  interface Format {
    void list(InputFile archive, TemporaryCopies copies, ArchiveEntries into) throws IOException;
  }

  private final InputFile archive;
  private final AtomicLong unpacked;
  private final Consumer<Problem> problems;
  private final Map<String, InputFile> entries =
      new TreeMap<>(Comparator.comparing(name -> name.replace('/', '\0')));

  /** {@code unpacked} counts the bytes of the outermost archive, with all those inside it. */
  ArchiveEntries(InputFile archive, AtomicLong unpacked, Consumer<Problem> problems) {
    this.archive = archive;
    this.unpacked = unpacked;
    this.problems = problems;
  }

  /** Returns the format of the archive that begins so, or null if it is none. */
  static @Nullable Format formatOf(FileHead head) {
    // Text has no zero byte, and is spared the loading of these classes.
    if (!head.mayContain('\0')) {
      return null;
    }
    if (head.matches(ZipArchiveInputStream::matches)) {
      return ZipEntries::list;
    }
    if (head.matches(SevenZFile::matches)) {
      return SevenZipEntries::list;
    }
    return head.matches(TarArchiveInputStream::matches) ? TarEntries::list : null;
  }

  /** Returns the files, and every folder above them, each folder before what it holds. */
  List<InputFile> read(Format format, TemporaryCopies copies) throws IOException {
    try {
      format.list(archive, copies, this);
    } catch (InputException e) {
      throw e;
    } catch (RuntimeException e) {
      // Commons Compress answers some damage with an unchecked exception.
      throw IoFailures.damaged(e);
    }
    return List.copyOf(entries.values());
  }

  /** Counts an entry's stated size against the limit, before any of it is unpacked. */
  void reserve(long size) {
    if (size > InputLimits.UNPACKED_BYTES
        || unpacked.addAndGet(Math.max(0, size)) > InputLimits.UNPACKED_BYTES) {
      throw Compression.tooLarge(archive.name());
    }
  }

  void addFolder(String stored) {
    addFoldersAbove(relative(stored + "/"));
  }

  void addFile(String stored, long size, InputFile.Opener opener) {
    String name = relative(stored);
    addFoldersAbove(name);
    if (!name.isEmpty() && !name.endsWith("/")) {
      InputFile file = new InputFile(place(name), size, archive.modified(), opener, null);
      if (entries.put(name, file) != null) {
        passOver(name, "a later entry of the archive has the same name");
      }
    }
  }

  void passOver(String stored, String reason) {
    problems.accept(IoFailures.passedOver(place(stored).name(), reason));
  }

  /** Reports the failure that ends the listing. The files that were added before it stand. */
  void stop(@Nullable String stored, IOException failure) {
    String from = stored == null ? "to its end" : "from " + Problem.quote(stored) + " on";
    problems.accept(
        new InputException(
                null, 0, "unreadable", "cannot be read " + from + ": " + IoFailures.reason(failure))
            .problem(archive.name(), 0));
  }

  InputFile.Place place(String stored) {
    return archive.place().child(relative(stored));
  }

  private void addFoldersAbove(String name) {
    for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
      entries.computeIfAbsent(
          name.substring(0, slash), folder -> new InputFile(place(folder), 0, 0, null, null));
    }
  }

  private static String relative(String stored) {
    return stored.replace('\\', '/').replaceFirst("^(\\.?/)++", "");
  }
}
