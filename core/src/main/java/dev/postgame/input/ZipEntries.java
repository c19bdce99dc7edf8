package dev.postgame.input;

import dev.postgame.spi.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.zip.CRC32;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.ChecksumInputStream;

/** Lists a zip's entries, without unpacking them. */
final class ZipEntries {
  private ZipEntries() {}

  static void list(InputFile archive, TemporaryCopies copies, ArchiveEntries into)
      throws IOException {
    ZipFile zip = open(copies.seekable(archive));
    copies.closeLater(zip);
    for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
      into.reserve(entry.getSize());
      String name = name(entry);
      if (entry.isUnixSymlink()) {
        into.passOver(name, "it is a link");
      } else {
        into.addFile(name, entry.getSize(), () -> checked(zip, entry, into.place(name).name()));
      }
    }
  }

  private static ZipFile open(SeekableByteChannel channel) throws IOException {
    try {
      return ZipFile.builder().setSeekableByteChannel(channel).get();
    } catch (IOException e) {
      throw new ZipException("its list of files is missing or broken");
    }
  }

  /** Unless a name is marked as Unicode, macOS writes it in UTF-8 and Windows as DOS did. */
  private static String name(ZipArchiveEntry entry) {
    byte[] raw = entry.getRawName();
    return entry.getNameSource() != ZipArchiveEntry.NameSource.NAME
            || TextDecoder.isUtf8(raw, 0, raw.length, true)
        ? entry.getName()
        : new String(raw, Charset.forName("IBM437"));
  }

  /** The limit is checked against the stated sizes, so an entry must keep to its own. */
  private static InputStream checked(ZipFile zip, ZipArchiveEntry entry, String name)
      throws IOException {
    InputStream content =
        ChecksumInputStream.builder()
            .setChecksum(new CRC32())
            .setExpectedChecksumValue(entry.getCrc())
            .setInputStream(zip.getInputStream(entry))
            .get();
    return Compression.limited(
        content,
        entry.getSize(),
        () ->
            new InputException(
                name, 0, "unreadable", "cannot be read: it is longer than its archive says"));
  }
}
