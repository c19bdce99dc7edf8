package dev.postgame.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.spi.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Lists a zip's entries as sources, without unpacking them. */
final class ZipEntries {
  private ZipEntries() {}

  /** Returns the files, and every folder above them, each folder before what it holds. */
  static List<InputFile> entries(InputFile archive, TemporaryCopies copies, AtomicLong unpacked)
      throws IOException {
    Path path = archive.path();
    boolean plain = path != null && archive.name().endsWith(archive.fileName());
    ZipFile zip = open(path != null && plain ? path : copies.copy(archive));
    copies.closeLater(zip);
    Map<String, InputFile> entries =
        new TreeMap<>(Comparator.comparing(name -> name.replace('/', '\0')));
    for (ZipEntry entry : Collections.list(zip.entries())) {
      if (entry.getSize() > InputLimits.UNPACKED_BYTES
          || unpacked.addAndGet(Math.max(0, entry.getSize())) > InputLimits.UNPACKED_BYTES) {
        throw Compression.tooLarge(archive.name());
      }
      String name = entry.getName().replace('\\', '/').replaceFirst("^(\\.?/)+", "");
      for (int slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
        entries.computeIfAbsent(
            name.substring(0, slash),
            folder -> new InputFile(archive.place().child(folder), 0, 0, null, null));
      }
      if (!name.isEmpty() && !name.endsWith("/")) {
        InputFile.Place place = archive.place().child(name);
        InputFile.Opener opener =
            () -> noLongerThanStated(zip.getInputStream(entry), entry, place.name());
        entries.put(name, new InputFile(place, entry.getSize(), archive.modified(), opener, null));
      }
    }
    return List.copyOf(entries.values());
  }

  /** The limit is checked against the stated sizes, so an entry must keep to its own. */
  private static InputStream noLongerThanStated(InputStream in, ZipEntry entry, String name)
      throws IOException {
    return Compression.limited(
        in,
        entry.getSize(),
        () ->
            new InputException(
                name, 0, "unreadable", "cannot be read: it is longer than its archive says"));
  }

  private static ZipFile open(Path path) throws IOException {
    try {
      return new ZipFile(path.toFile(), UTF_8);
    } catch (ZipException | IllegalArgumentException notUtf8) {
      // Windows writes names in the old DOS code page, and does not say so.
      return new ZipFile(path.toFile(), Charset.forName("IBM437"));
    }
  }
}
