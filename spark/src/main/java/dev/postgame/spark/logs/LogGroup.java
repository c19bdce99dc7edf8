package dev.postgame.spark.logs;

import dev.postgame.spi.Game.Scope;
import java.io.Serializable;
import java.util.List;

/**
 * Files that are read together, and read again together when one of them changes.
 *
 * @param id the location of the file, of the folder with a closing slash, or of the path given
 * @param files in order
 */
public record LogGroup(String id, Scope scope, List<ListedFile> files) implements Serializable {
  static String idOf(ListedFile file, Scope scope) {
    return switch (scope) {
      case FILE -> file.location();
      case FOLDER -> file.folder();
      case PATH -> file.given().folder();
    };
  }

  long weight() {
    return files.stream().mapToLong(ListedFile::weight).sum();
  }

  ListedFile first() {
    return files.get(0);
  }

  /** Within a task, a file's name in a report or a problem must tell its group. */
  boolean mayShareATaskWith(LogGroup other) {
    return isKnownByItsNames()
        && other.isKnownByItsNames()
        && first().given().folder().equals(other.first().given().folder());
  }

  /** What lies in an archive that was given is named without it. */
  private boolean isKnownByItsNames() {
    return scope != Scope.PATH && !(first().isGiven() && first().isArchive());
  }
}
