package dev.postgame.mapping.source;

import org.jspecify.annotations.Nullable;

/**
 * A field of a {@link Relation}, at any depth of nested objects.
 *
 * @param path its name, after those of the objects around it and dots
 * @param sql how to select it
 * @param type as DuckDB names it
 * @param cellSql how to select a CSV cell as it was written, where {@code sql} makes it a number
 */
public record Field(String path, String sql, String type, @Nullable String cellSql) {
  public boolean isList() {
    return type.endsWith("]");
  }

  public boolean isObject() {
    return type.startsWith("STRUCT") && !isList();
  }

  /** Returns whether it is an object of very many keys, which are then no fields. */
  public boolean isMap() {
    return type.startsWith("MAP") && !isList();
  }

  /** Returns whether Postgame added it, as it does {@code _line}. */
  public boolean isAdded() {
    return Relation.ADDED.contains(path);
  }
}
