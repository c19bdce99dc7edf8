package dev.postgame.library.store;

import static java.util.stream.Collectors.joining;

import dev.postgame.input.IoFailures;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;

/** Shows a folder of Parquet tables as a library. Its rows stay in their files, behind views. */
final class ParquetFolder {
  private static final String EXTENSION = ".parquet";

  /** They are small, describe the others, and are copied. */
  private static final Set<String> COPIED = Set.of("definitions", "game_columns");

  /** Has each table again with the {@code rowid} that a view lacks, for Postgame's own queries. */
  private static final String NUMBERED = "numbered";

  private final Path folder;
  private final Connection db;
  private final Map<String, List<String>> filesByTable = new LinkedHashMap<>();

  private ParquetFolder(Path folder, Connection db) {
    this.folder = folder;
    this.db = db;
  }

  static DuckDBConnection open(Path folder) throws SQLException {
    DuckDBConnection db = LibraryFiles.createInMemory();
    try {
      new ParquetFolder(folder, db).show();
      return db;
    } catch (SQLException | RuntimeException e) {
      db.close();
      throw e;
    }
  }

  private void show() throws SQLException {
    findFiles();
    Schema empty = new Schema(db);
    for (String table : COPIED) {
      if (filesByTable.containsKey(table)) {
        Sql.run(db, "INSERT INTO " + table + " BY NAME FROM " + scan(table));
      }
    }
    List<String> tables = new ArrayList<>(empty.matchTables());
    tables.addAll(List.of("run_tables", "run_problems", "corrections"));
    Sql.run(db, "CREATE SCHEMA " + NUMBERED);
    for (String table : tables) {
      if (filesByTable.containsKey(table)) {
        defineViews(table, empty.columns(table));
      }
    }
    new ColumnCatalog(db, new Schema(db)).defineCareers();
    Sql.run(db, "SET search_path = '" + NUMBERED + ",main'");
    Sql.run(
        db, "SET allowed_paths = " + list(filesByTable.values().stream().flatMap(List::stream)));
  }

  /** What an earlier release did not export is null. */
  private void defineViews(String table, Map<String, String> expected) throws SQLException {
    List<String> present = Sql.strings(db, "DESCRIBE FROM " + scan(table));
    String columns =
        expected.entrySet().stream()
            .filter(column -> !present.contains(column.getKey()))
            .map(column -> ", NULL::" + column.getValue() + " AS " + Sql.name(column.getKey()))
            .collect(joining("", "*", ""));
    String view = Sql.name(table) + " AS FROM " + scan(table) + " SELECT " + columns;
    Sql.run(db, "DROP TABLE IF EXISTS " + Sql.name(table));
    Sql.run(db, "CREATE VIEW " + view);
    Sql.run(
        db,
        "CREATE VIEW %s.%s, (file_index::BIGINT << 40) + file_row_number AS rowid"
            .formatted(NUMBERED, view));
  }

  private String scan(String table) {
    return "read_parquet("
        + list(filesByTable.getOrDefault(table, List.of()).stream())
        + ", hive_partitioning = false)";
  }

  private static String list(Stream<String> texts) {
    return texts.map(Sql::literal).collect(joining(", ", "[", "]"));
  }

  private void findFiles() {
    try {
      for (Path file : Files.isDirectory(folder.resolve(PartLists.FOLDER)) ? listed() : found()) {
        String top = file.getName(0).toString();
        if (top.endsWith(EXTENSION)) {
          filesByTable
              .computeIfAbsent(
                  top.substring(0, top.length() - EXTENSION.length()), unused -> new ArrayList<>())
              .add(folder.resolve(file).toAbsolutePath().normalize().toString());
        }
      }
    } catch (IOException e) {
      throw new LibraryException(
          "the library " + folder + " cannot be read: " + IoFailures.reason(e));
    }
    if (!filesByTable.containsKey("matches")) {
      throw new LibraryException(
          folder + " is not a Postgame library: it is a folder with no matches" + EXTENSION);
    }
  }

  private List<Path> listed() throws IOException {
    Path lists = folder.resolve(PartLists.FOLDER);
    try (Stream<Path> entries = Files.list(lists)) {
      int run =
          PartLists.lastRun(entries.map(entry -> String.valueOf(entry.getFileName())))
              .orElseThrow(() -> new LibraryException("no run into " + folder + " has finished"));
      return Files.readAllLines(lists.resolve(PartLists.nameOf(run))).stream()
          .map(Path::of)
          .toList();
    }
  }

  private List<Path> found() throws IOException {
    try (Stream<Path> entries = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
      return entries
          .filter(entry -> entry.toString().endsWith(EXTENSION) && Files.isRegularFile(entry))
          .map(folder::relativize)
          .sorted()
          .toList();
    }
  }
}
