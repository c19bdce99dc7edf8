package dev.postgame.spark.parts;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What one task read: some whole matches, with a file for each table in which they have rows.
 *
 * @param name sorts in the order of importing
 */
public record Part(String name, List<PartFile> files) implements Serializable {
  /** The part that has the tables of no match, and every other table without rows. */
  static final String CATALOG = nameOf(0, 0);

  static String nameOf(int run, int task) {
    return String.format(Locale.ROOT, "%06d-%06d", run, task);
  }

  public boolean isCatalog() {
    return name.equals(CATALOG);
  }

  Optional<PartFile> file(String table) {
    return files.stream().filter(file -> file.table().equals(table)).findFirst();
  }
}
