package dev.postgame.mapping;

import dev.postgame.mapping.model.Mapping;
import dev.postgame.spi.LogFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which mapping applies where.
 *
 * @param byFolder by the start of the {@link LogFile#location} of its logs
 * @param yielding whether a log that another game knows by its content is left to that game
 */
record MappedFolders(Map<String, Mapping> byFolder, boolean yielding) {
  static final String FILE_NAME = "mapping.yaml";
  static final String EVERYWHERE = "";

  /** Every command looks, so a large tree is not searched to its end. */
  static final int MOST_LEVELS_DOWN = 2;

  /** Returns the mapping files beside these files, and in these folders. */
  static List<Path> find(List<Path> paths) {
    List<Path> found = new ArrayList<>();
    for (Path path : paths) {
      if (Files.isRegularFile(path)) {
        found.add(path.resolveSibling(FILE_NAME));
      } else {
        addWithin(path.toFile(), MOST_LEVELS_DOWN, found);
      }
    }
    return found.stream().distinct().filter(Files::isRegularFile).toList();
  }

  private static void addWithin(File folder, int levelsDown, List<Path> found) {
    found.add(folder.toPath().resolve(FILE_NAME));
    File[] inner = levelsDown == 0 ? null : folder.listFiles(File::isDirectory);
    if (inner != null) {
      Stream.of(inner).forEach(each -> addWithin(each, levelsDown - 1, found));
    }
  }

  /** Returns the mapping that is nearest above the file. */
  Optional<Mapping> of(LogFile file) {
    return byFolder.keySet().stream()
        .filter(file.location()::startsWith)
        .max(Comparator.comparing(String::length))
        .map(byFolder::get);
  }

  Collection<Mapping> oneOfEachGame() {
    Map<String, Mapping> byGame = new TreeMap<>();
    byFolder.values().forEach(mapping -> byGame.putIfAbsent(mapping.game().text(), mapping));
    return byGame.values();
  }
}
