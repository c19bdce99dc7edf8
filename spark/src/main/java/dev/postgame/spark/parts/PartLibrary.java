package dev.postgame.spark.parts;

import dev.postgame.library.ExportFormat;
import dev.postgame.library.Exporter;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.StoredReports;
import dev.postgame.model.Severity;
import dev.postgame.spark.store.TemporaryFolder;
import dev.postgame.table.FixedTable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.duckdb.DuckDBConnection;

/**
 * A library in a task's memory, which is loaded from parts and saved as one. So the rows are those
 * of {@code import}, and the files those of {@code export}.
 */
final class PartLibrary implements AutoCloseable {
  /** Only the catalog has these. */
  static final List<String> OF_CATALOG = List.of("definitions", "game_columns", "corrections");

  private final OutputFolder output;
  private final DuckDBConnection db = LibraryFiles.createInMemory();
  private final TemporaryFolder folder = TemporaryFolder.create();

  PartLibrary(OutputFolder output, CatalogContent content) throws IOException, SQLException {
    this.output = output;
    // Spark gives a task one core.
    Sql.run(db, "SET threads = 1");
    GroupRecord.createTable(db);
    if (!content.equals(CatalogContent.NONE)) {
      content.applyTo(db);
    }
  }

  DuckDBConnection db() {
    return db;
  }

  /** Returns the tables that a part of matches may have. */
  List<String> tables() throws SQLException {
    List<String> tables = new ArrayList<>(exporter().tables());
    tables.removeAll(OF_CATALOG);
    tables.addAll(List.of("postgame_identities", "postgame_match_columns", GroupRecord.TABLE));
    return tables;
  }

  /** Adds those of a part's rows for which the condition holds. */
  void load(Part part, Collection<String> tables, String condition)
      throws IOException, SQLException {
    for (PartFile file : part.files()) {
      if (tables.contains(file.table())) {
        Sql.run(
            db,
            "INSERT INTO %s BY NAME FROM %s WHERE %s"
                .formatted(Sql.name(file.table()), fetch(file), condition));
      }
    }
  }

  /** Returns SQL for the file's rows. */
  String fetch(PartFile file) throws IOException {
    Path copy = folder.path().resolve(file.stagedName());
    output.store().download(output.pathOf(file), copy);
    return "read_parquet(" + Sql.literal(copy.toString()) + ", hive_partitioning = false)";
  }

  /** Stages those of the tables that have rows. */
  List<PartFile> save(String part, List<String> tables) throws IOException, SQLException {
    listFailures();
    List<String> filled = new ArrayList<>();
    for (String table : tables) {
      if (!Sql.strings(db, "SELECT 1 FROM " + Sql.name(table) + " LIMIT 1").isEmpty()) {
        filled.add(table);
      }
    }
    return stage(part, filled);
  }

  /** Stages every table that readers see, with or without rows. */
  Part saveAsCatalog() throws IOException, SQLException {
    return new Part(Part.CATALOG, stage(Part.CATALOG, exporter().tables()));
  }

  @Override
  public void close() throws IOException, SQLException {
    try (folder) {
      db.close();
    }
  }

  /** A file that gave no match has no key. Its errors go where people look for them. */
  private void listFailures() throws SQLException {
    Sql.run(db, "DELETE FROM problems WHERE match_key IS NULL");
    Inserts.into(
        db,
        "problems",
        new StoredReports(db)
            .runProblems().listed().stream()
                .filter(problem -> problem.severity() == Severity.ERROR)
                .map(FixedTable.PROBLEMS::row)
                .toList());
  }

  private List<PartFile> stage(String part, List<String> tables) throws IOException, SQLException {
    Exporter exporter = exporter();
    List<PartFile> files = new ArrayList<>();
    for (String table : tables) {
      Path file = folder.path().resolve(table);
      exporter.write(table, file);
      files.add(output.stage(table, part, file));
    }
    return files;
  }

  private Exporter exporter() throws SQLException {
    return new Exporter(db, ExportFormat.PARQUET);
  }
}
