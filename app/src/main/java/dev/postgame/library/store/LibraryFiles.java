package dev.postgame.library.store;

import static java.util.Objects.requireNonNull;

import dev.postgame.input.IoFailures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.IntStream;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** Opens library files, and refuses any other file before anything could be written to it. */
public final class LibraryFiles {

  /** Fixed, so that an upgrade of DuckDB here does not lock out the Python or R that a user has. */
  private static final String STORAGE_VERSION = "v1.0.0";

  private static final long BYTES_PER_ROW_GROUP = 16 << 20;
  private static final int MAGIC_OFFSET = 8;
  private static final String MAGIC = "DUCK";

  private LibraryFiles() {}

  /** Opens a library's file, or a folder of its tables as Parquet. */
  public static DuckDBConnection openToRead(Path file) throws SQLException {
    if (Files.isDirectory(file)) {
      return ParquetFolder.open(file);
    }
    requireDuckDb(file);
    DuckDBConnection db = connect(file, true);
    try {
      requireOurs(db, file);
      return db;
    } catch (SQLException | RuntimeException e) {
      db.close();
      throw e;
    }
  }

  public static DuckDBConnection openToWrite(Path file) throws SQLException {
    if (Files.isDirectory(file)) {
      throw new LibraryException(
          file + " is a folder, and only a library that is one file can be changed");
    }
    openToRead(file).close();
    boolean crashed = Files.exists(Path.of(file + ".wal"));
    DuckDBConnection db = connect(file, false);
    try {
      // DuckDB tries each method on every column, and these take long to lose. As an option of
      // the connection, this would have no effect.
      Sql.run(db, "SET disabled_compression_methods = 'fsst,alprd'");
      Migration.upgrade(db);
      if (crashed) {
        // While the app has readers, a commit goes through the log after all; see connect.
        Sql.run(db, "DELETE FROM events WHERE match_key NOT IN (SELECT match_key FROM matches)");
      }
      return db;
    } catch (SQLException | RuntimeException e) {
      db.close();
      throw e;
    }
  }

  /**
   * Ends a writing. Each commit leaves small groups of rows, which waste a few megabytes. They are
   * joined once that is a fair share of the file, since it means writing every stored report again.
   */
  public static void commitLast(Connection db) throws SQLException {
    String wasteful =
        "SELECT 1 FROM pragma_database_size() WHERE used_blocks * block_size < ? * (SELECT count(DISTINCT row_group_id) + 1 FROM pragma_storage_info('matches'))";
    if (!Sql.strings(db, wasteful, BYTES_PER_ROW_GROUP).isEmpty()) {
      Sql.run(db, "SET max_vacuum_tasks = 100");
    }
    Sql.run(db, "COMMIT");
    // Otherwise a copy of the file alone could lack what is still in its write-ahead log.
    try {
      Sql.run(db, "CHECKPOINT");
    } catch (SQLException e) {
      // A reader of a shared library still sees the rows as they were. The commit is safe in the
      // log, and goes into the file with the next one, or on closing.
      if (!String.valueOf(e.getMessage()).contains("Cannot CHECKPOINT")) {
        throw e;
      }
    }
  }

  /**
   * Makes an empty library if there is none. It is made under another name, so that half of one is
   * never found.
   */
  public static void createIfAbsent(Path file) throws SQLException, IOException {
    if (Files.exists(file) && (!Files.isRegularFile(file) || Files.size(file) > 0)) {
      return;
    }
    // Nothing is made until it is known that DuckDB can start.
    NativeDriver.load();
    Path parent = requireNonNull(file.toAbsolutePath().getParent());
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
    Path folder = Files.createTempDirectory(parent, ".postgame-");
    Path fresh = folder.resolve("new.duckdb");
    try {
      try (Connection db = connect(fresh, false)) {
        Migration.create(db, STORAGE_VERSION);
        Sql.run(db, "CHECKPOINT");
      }
      // Another import may have made it in the meantime.
      if (!Files.exists(file) || Files.size(file) == 0) {
        Files.deleteIfExists(Path.of(file + ".wal"));
        Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (Path left : List.of(fresh, Path.of(fresh + ".wal"), folder)) {
        Files.deleteIfExists(left);
      }
    }
  }

  /** Returns an empty library that lasts until it is closed. */
  public static DuckDBConnection createInMemory() throws SQLException {
    DuckDBConnection db = connect("", false);
    // Otherwise what does not fit in memory would go into the current folder.
    Path overflow = Path.of(System.getProperty("java.io.tmpdir"), "postgame-" + UUID.randomUUID());
    Sql.run(db, "SET temp_directory = " + Sql.literal(overflow.toString()));
    // A query over several files must give the same rows in the same order each time.
    Sql.run(db, "SET preserve_insertion_order = true");
    Migration.create(db, STORAGE_VERSION);
    return db;
  }

  public static DuckDBConnection connect(Path file, boolean readOnly) throws SQLException {
    String path = file.toAbsolutePath().toString();
    if (path.contains(";") || path.contains("?")) {
      throw new LibraryException("DuckDB cannot open a path with ; or ? in it: " + path);
    }
    return connect(path, readOnly);
  }

  private static DuckDBConnection connect(String path, boolean readOnly) throws SQLException {
    NativeDriver.load();
    Properties options = new Properties();
    options.setProperty(DuckDBDriver.DUCKDB_READONLY_PROPERTY, String.valueOf(readOnly));
    options.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
    options.setProperty("autoinstall_known_extensions", "false");
    options.setProperty("autoload_known_extensions", "false");
    options.setProperty("storage_compatibility_version", STORAGE_VERSION);
    options.setProperty("memory_limit", System.getProperty("postgame.duckdb.memory", "1GB"));
    if (!readOnly) {
      // Every commit goes straight into the file. From a log that a crash has cut short, DuckDB
      // brings back a commit's large runs of events without the rest of their matches.
      options.setProperty("checkpoint_threshold", "0B");
      options.setProperty("auto_checkpoint_skip_wal_threshold", "0");
      // Small groups of rows are joined only by commitLast.
      options.setProperty("max_vacuum_tasks", "0");
      // Lets every core insert events, and compress them as it goes.
      options.setProperty("preserve_insertion_order", "false");
      options.setProperty("write_buffer_row_group_count", "1");
    }
    return (DuckDBConnection)
        requireNonNull(new DuckDBDriver().connect("jdbc:duckdb:" + path, options));
  }

  private static void requireDuckDb(Path file) {
    if (!Files.exists(file)) {
      throw new LibraryException("there is no library " + file + "; postgame import makes one");
    }
    try (InputStream in = Files.newInputStream(file)) {
      if (!new String(in.readNBytes(MAGIC_OFFSET + MAGIC.length()), StandardCharsets.ISO_8859_1)
          .startsWith(MAGIC, MAGIC_OFFSET)) {
        throw foreign(file);
      }
    } catch (IOException e) {
      throw new LibraryException(
          "the library "
              + file
              + " cannot be read, or is in use by another program: "
              + IoFailures.reason(e));
    }
  }

  private static void requireOurs(Connection db, Path file) throws SQLException {
    boolean marked =
        !Sql.strings(
                db,
                "SELECT 1 FROM duckdb_columns() WHERE table_name = 'postgame' AND column_name = 'schema_version'")
            .isEmpty();
    List<String> versions =
        marked ? Sql.strings(db, "SELECT schema_version FROM postgame") : List.of();
    if (versions.size() != 1) {
      throw foreign(file);
    }
    if (IntStream.rangeClosed(1, Migration.VERSION)
        .mapToObj(String::valueOf)
        .noneMatch(known -> known.equals(versions.get(0)))) {
      throw new LibraryException(
          "the library "
              + file
              + " has schema version "
              + versions.get(0)
              + ", from a newer Postgame; this one knows version "
              + Migration.VERSION
              + ", and left it untouched");
    }
  }

  private static LibraryException foreign(Path file) {
    return new LibraryException(file + " is not a Postgame library; it was left untouched");
  }
}
