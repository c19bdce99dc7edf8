package dev.postgame.site;

import dev.postgame.site.page.Addresses;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** The files under a site's top, by their addresses. */
final class SiteFiles {
  private final Path top;

  SiteFiles(Path top) {
    this.top = top;
  }

  Path path(String address) {
    return top.resolve(address);
  }

  Path heatOf(String folder) {
    return path(Addresses.RECORDS + "heat/" + folder + ".gz");
  }

  /** This runs for every file of every match, and {@link File#exists} is much the quickest. */
  boolean allExist(String folder, List<String> names) {
    File base = path(folder).toFile();
    return names.stream().allMatch(name -> new File(base, name).exists());
  }

  /** Deletes the files, and each folder that this leaves empty. */
  void delete(Collection<Path> files) throws IOException {
    Path whole = top.toAbsolutePath().normalize();
    for (Path file : files) {
      for (Path path = file.toAbsolutePath().normalize();
          path != null && path.startsWith(whole) && !path.equals(whole);
          path = path.getParent()) {
        try {
          Files.deleteIfExists(path);
        } catch (DirectoryNotEmptyException stillInUse) {
          break;
        }
      }
    }
  }
}
