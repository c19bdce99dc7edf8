package dev.postgame.input;

import java.io.IOException;
import java.util.Objects;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;

/**
 * Unpacks a 7-Zip archive in one pass. Its files are usually packed as one, so opening any of them
 * later would mean unpacking all those before it again.
 */
final class SevenZipEntries {
  private SevenZipEntries() {}

  static void list(InputFile archive, TemporaryCopies copies, ArchiveEntries into)
      throws IOException {
    try (SevenZFile packed =
        SevenZFile.builder()
            .setSeekableByteChannel(copies.seekable(archive))
            .setMaxMemoryLimitKiB(Compression.memoryLimitKib())
            .get()) {
      packed.getEntries().forEach(entry -> into.reserve(entry.getSize()));
      for (SevenZArchiveEntry entry : packed.getEntries()) {
        // What 7-Zip took from its standard input has no name.
        String name = Objects.requireNonNullElse(entry.getName(), archive.stem());
        try {
          packed.getNextEntry();
          if (entry.isDirectory()) {
            into.addFolder(name);
          } else {
            into.addFile(name, entry.getSize(), copies.keep(packed::read));
          }
        } catch (IOException e) {
          into.stop(name, e);
          return;
        }
      }
    }
  }
}
