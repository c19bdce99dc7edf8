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
 * What all parts of the output agree on, and the part that records it. There is none before the
 * first run.
 */
public record Catalog(CatalogContent content, @Nullable Part part) {
  public static Catalog among(List<Part> parts, OutputFolder output)
      throws IOException, SQLException {
    Part part = parts.stream().filter(Part::isCatalog).findFirst().orElse(null);
    if (part == null) {
      return new Catalog(CatalogContent.NONE, null);
    }
    try (PartLibrary library = new PartLibrary(output, CatalogContent.NONE)) {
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
      return new Catalog(CatalogContent.of(library.db()), part);
    }
  }

  /** Returns a catalog that has room for what tasks have found. */
  public Catalog with(Collection<CatalogContent> found, OutputFolder output)
      throws IOException, SQLException {
    if (part != null && found.stream().allMatch(content::equals)) {
      return this;
    }
    try (PartLibrary library = new PartLibrary(output, content)) {
      content.changesIn(found).applyTo(library.db());
      return new Catalog(CatalogContent.of(library.db()), library.saveAsCatalog());
    }
  }
}
