package dev.postgame.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/** Lists a tar archive in one pass. Its files are copied unless they lie on disk as they are. */
final class TarEntries {
  private static final int RECORD_BYTES = TarConstants.DEFAULT_RCDSIZE;

  private final @Nullable Path path;
  private final TemporaryCopies copies;
  private final ArchiveEntries into;
  private final BoundedInputStream counted;
  private final TarArchiveInputStream tar;

  /** The file that is being read. */
  private @Nullable String current;

  private TarEntries(
      InputStream in, @Nullable Path path, TemporaryCopies copies, ArchiveEntries into)
      throws IOException {
    this.path = path;
    this.copies = copies;
    this.into = into;
    this.counted = BoundedInputStream.builder().setInputStream(in).get();
    this.tar = new TarArchiveInputStream(counted, ISO_8859_1.name());
  }

  static void list(InputFile archive, TemporaryCopies copies, ArchiveEntries into)
      throws IOException {
    try (InputStream in = new BufferedInputStream(archive.open())) {
      TarEntries entries = new TarEntries(in, archive.uncompressedPath(), copies, into);
      try {
        entries.addAll();
      } catch (IOException e) {
        // Tar has no checksum for each file, so any other damage puts all of them in doubt.
        if (!IoFailures.isCutOff(e)) {
          throw e;
        }
        into.stop(entries.current, e);
      }
    }
  }

  private void addAll() throws IOException {
    long end = 0;
    for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
      if (!entry.isCheckSumOK()) {
        throw new ZipException("an entry's header fails its checksum");
      }
      current = name(entry);
      add(entry, current);
      current = null;
      end = counted.getCount();
    }
    // A compressed archive's checksum comes at its very end.
    IOUtils.consume(counted);
    if (counted.getCount() < end + Math.floorMod(-end, RECORD_BYTES) + RECORD_BYTES) {
      throw new EOFException("the closing record is missing");
    }
  }

  private void add(TarArchiveEntry entry, String name) throws IOException {
    long size = entry.getRealSize();
    into.reserve(size);
    if (entry.isDirectory()) {
      into.addFolder(name);
    } else if (entry.isSymbolicLink() || entry.isLink()) {
      into.passOver(name, "it is a link");
    } else if (entry.isFIFO() || entry.isBlockDevice() || entry.isCharacterDevice()) {
      into.passOver(name, "it is not a regular file");
    } else if (path == null || entry.isSparse()) {
      into.addFile(name, size, copies.keep(tar::read));
    } else {
      InputFile.Opener opener = part(path, counted.getCount(), size);
      IOUtils.consume(tar);
      into.addFile(name, size, opener);
    }
  }

  private static InputFile.Opener part(Path file, long start, long size) {
    return () ->
        BoundedInputStream.builder()
            .setInputStream(Channels.newInputStream(Files.newByteChannel(file).position(start)))
            .setMaxCount(size)
            .get();
  }

  /** Only a PAX header says what its name's encoding is. The others are decoded as lines are. */
  private static String name(TarArchiveEntry entry) {
    String name = entry.getName();
    return ISO_8859_1.newEncoder().canEncode(name)
        ? TextDecoder.decode(name.getBytes(ISO_8859_1), 0, name.length())
        : name;
  }
}
