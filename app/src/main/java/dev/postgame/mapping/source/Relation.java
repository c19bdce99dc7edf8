package dev.postgame.mapping.source;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A table or view of a {@link LogDatabase}.
 *
 * @param sql its quoted name
 * @param fields each object is followed by its own
 * @param ownFields without those around a nested row
 */
public record Relation(String sql, List<Field> fields, List<Field> ownFields) {
  /** The columns that say where a row came from. */
  static final Set<String> ADDED = Set.of("_file", "_line", "_path", "_match");

  /** Returns the field with this path, in any letter case. */
  public Optional<Field> field(String path) {
    return fields.stream().filter(field -> field.path().equalsIgnoreCase(path)).findFirst();
  }
}
