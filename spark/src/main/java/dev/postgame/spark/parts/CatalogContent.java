package dev.postgame.spark.parts;

import static java.util.stream.Collectors.groupingBy;

import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What all parts must agree on: the games' columns, and the corrections.
 *
 * @param described the rows of {@code game_columns}
 * @param corrections the rows of that table, by the path of their file
 */
public record CatalogContent(
    Set<Typed> columns,
    Set<Map<String, @Nullable Object>> described,
    Map<String, List<Map<String, @Nullable Object>>> corrections)
    implements Serializable {
  record Typed(String table, String column, String type) implements Serializable {}

  public static final CatalogContent NONE = new CatalogContent(Set.of(), Set.of(), Map.of());

  static CatalogContent of(Connection db) throws SQLException {
    Set<Typed> columns = new HashSet<>();
    Sql.each(
        db,
        "SELECT table_name, column_name, data_type FROM duckdb_columns() SEMI JOIN game_columns USING (table_name, column_name)",
        row -> columns.add(new Typed(row.getString(1), row.getString(2), row.getString(3))));
    return new CatalogContent(
        columns,
        Set.copyOf(Sql.rows(db, "FROM game_columns")),
        Sql.rows(db, "FROM corrections ORDER BY rowid").stream()
            .collect(groupingBy(row -> String.valueOf(row.get("path")))));
  }

  /** Returns all that tasks have changed, each of which began with this content. */
  CatalogContent changesIn(Collection<CatalogContent> results) {
    CatalogContent changes = new CatalogContent(new HashSet<>(), new HashSet<>(), new HashMap<>());
    for (CatalogContent result : results) {
      changes.columns.addAll(result.columns);
      changes.described.addAll(result.described);
      Set<String> paths = new HashSet<>(corrections.keySet());
      paths.addAll(result.corrections.keySet());
      for (String path : paths) {
        if (!result.correctionsFrom(path).equals(correctionsFrom(path))) {
          changes.corrections.put(path, result.correctionsFrom(path));
        }
      }
    }
    changes.described.removeAll(described);
    return changes;
  }

  /** The library must have no match yet. */
  void applyTo(Connection db) throws SQLException {
    ColumnCatalog catalog = new ColumnCatalog(db, new Schema(db));
    for (Typed each : columns) {
      catalog.makeRoom(each.table, each.column, each.type);
    }
    // Tasks may disagree about a column just as matches may, and the same rule settles it.
    Inserts.into(db, "postgame_match_columns", described);
    catalog.reconcile();
    Sql.run(db, "DELETE FROM postgame_match_columns");
    for (String path : new TreeSet<>(corrections.keySet())) {
      Sql.run(db, "DELETE FROM corrections WHERE path = ?", path);
      Inserts.into(db, "corrections", correctionsFrom(path));
    }
  }

  private List<Map<String, @Nullable Object>> correctionsFrom(String path) {
    return corrections.getOrDefault(path, List.of());
  }
}
