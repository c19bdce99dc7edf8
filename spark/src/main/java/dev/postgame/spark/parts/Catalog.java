package dev.postgame.spark.parts;

import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The shape of the whole output, and the part that records it. There is none before the first run.
 */
public record Catalog(Shape shape, @Nullable Part part) {
  public static Catalog among(List<Part> parts, OutputFolder output)
      throws IOException, SQLException {
    Part part = parts.stream().filter(Part::isCatalog).findFirst().orElse(null);
    if (part == null) {
      return new Catalog(Shape.NONE, null);
    }
    try (PartLibrary library = new PartLibrary(output, Shape.NONE)) {
      library.load(part, PartLibrary.OF_CATALOG, "true");
      ColumnCatalog columns = new ColumnCatalog(library.db(), new Schema(library.db()));
      for (String table :
          Sql.strings(library.db(), "SELECT DISTINCT table_name FROM game_columns")) {
        String rows = library.fetch(part.file(table).orElseThrow());
        for (Map<String, @Nullable Object> column :
            Sql.rows(library.db(), "DESCRIBE FROM " + rows)) {
          columns.makeRoom(
              table,
              String.valueOf(column.get("column_name")),
              String.valueOf(column.get("column_type")));
        }
      }
      return new Catalog(Shape.of(library.db()), part);
    }
  }

  /** Returns a catalog that has room for what tasks have found. */
  public Catalog with(Collection<Shape> found, OutputFolder output)
      throws IOException, SQLException {
    if (part != null && found.stream().allMatch(shape::equals)) {
      return this;
    }
    try (PartLibrary library = new PartLibrary(output, shape)) {
      shape.changesIn(found).applyTo(library.db());
      return new Catalog(Shape.of(library.db()), library.saveAsCatalog());
    }
  }
}
