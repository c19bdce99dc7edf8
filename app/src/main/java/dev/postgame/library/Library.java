package dev.postgame.library;

import dev.postgame.input.TextDecoder;
import dev.postgame.library.importing.ImportCounts;
import dev.postgame.library.importing.Importer;
import dev.postgame.model.Report;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.run.MatchReceiver;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;

/**
 * A library file. Each operation opens and closes it, and throws {@link LibraryException} if it
 * cannot be done.
 */
public final class Library {
  /** What tables can be exported as. */
  public enum ExportFormat {
    PARQUET,
    CSV
  }

  /** Is told how an import goes. */
  public interface Observer {
    void read(Report report);

    /** The match was left out, because the library has a fuller version of it. */
    void passedOver(Report report);
  }

  private interface Work<T> {
    T on(DuckDBConnection db) throws SQLException, IOException;
  }

  private final Path file;

  public Library(Path file) {
    this.file = file;
  }

  /**
   * Adds the matches of a run, making the library if there is none.
   *
   * @param flags all that the run's results depend on besides its files
   * @param run runs with the sink given, asking for timelines
   */
  public ImportCounts add(String flags, Observer observer, Consumer<MatchReceiver> run)
      throws IOException {
    try {
      LibraryFiles.createIfAbsent(file);
    } catch (SQLException e) {
      throw LibraryException.of(file, e);
    }
    return with(
        true,
        db -> {
          Importer importer = new Importer(db, flags, observer);
          run.accept(importer);
          ImportCounts tally = importer.finish();
          // Otherwise a copy of the file alone could lack what is still in its write-ahead log.
          Sql.run(db, "CHECKPOINT");
          return tally;
        });
  }

  public void query(String sql, RowReceiver out) throws IOException {
    with(
        false,
        db -> {
          UserQuery.run(db, sql, out);
          return true;
        });
  }

  /**
   * Removes the matches with these ids or keys: all of them, or none if one is unknown or
   * ambiguous. Returns how many.
   */
  public int remove(List<String> idsOrKeys) throws IOException {
    return with(
        true,
        db -> {
          Set<String> keys = new LinkedHashSet<>();
          for (String wanted : idsOrKeys) {
            keys.add(onlyKey(db, wanted));
          }
          Schema schema = new Schema(db);
          Sql.run(db, "BEGIN");
          for (String key : keys) {
            delete(db, schema, key);
            Sql.run(
                db,
                "DELETE FROM readings WHERE signature IN (SELECT signature FROM readings WHERE match_key = ?)",
                key);
          }
          Sql.run(db, "COMMIT");
          return keys.size();
        });
  }

  /** Writes each table as one file in the folder, and returns how many there are. */
  public int export(Path folder, ExportFormat format) throws IOException {
    return with(
        false,
        db -> {
          Schema schema = new Schema(db);
          List<String> tables =
              Stream.concat(
                      schema.matchTables().stream().filter(table -> !table.equals("anchors")),
                      Stream.of("definitions"))
                  .toList();
          for (String table : tables) {
            String extension = format.name().toLowerCase(Locale.ROOT);
            String columns = format == ExportFormat.CSV ? asPlainText(schema.columns(table)) : "*";
            AtomicFile.replace(
                folder.resolve(table.replaceAll("\\W", "_") + "." + extension),
                temporary ->
                    SqlFailure.unchecked(
                        () ->
                            Sql.run(
                                db,
                                "COPY (SELECT "
                                    + columns
                                    + " FROM "
                                    + Sql.name(table)
                                    + ") TO "
                                    + Sql.literal(temporary.toAbsolutePath().toString())
                                    + " (FORMAT "
                                    + extension
                                    + ", USE_TMP_FILE false)")));
          }
          return tables.size();
        });
  }

  public static void delete(Connection db, Schema schema, String key) throws SQLException {
    for (String table : schema.matchTables()) {
      Sql.run(db, "DELETE FROM " + Sql.name(table) + " WHERE match_key = ?", key);
    }
  }

  private static String onlyKey(Connection db, String wanted) throws SQLException {
    List<String> keys =
        Sql.strings(
            db, "SELECT match_key FROM matches WHERE id = $1 OR match_key = $1 ORDER BY 1", wanted);
    if (keys.isEmpty()) {
      throw new LibraryException(
          "the library has no match " + TextDecoder.quote(wanted) + "; nothing was removed");
    }
    if (keys.size() > 1) {
      throw new LibraryException(
          keys.size()
              + " matches have the id "
              + TextDecoder.quote(wanted)
              + ", so nothing was removed. Give --match a match_key instead: "
              + String.join(", ", keys));
    }
    return keys.get(0);
  }

  /** Selects the columns so that a spreadsheet takes no text for a formula. */
  private static String asPlainText(Map<String, String> types) {
    return types.entrySet().stream()
        .map(
            column -> {
              String name = Sql.name(column.getKey());
              return column.getValue().equals("VARCHAR")
                  ? "regexp_replace(" + name + ", '^([=+@\\t\\r-])', '''\\1') AS " + name
                  : name;
            })
        .collect(Collectors.joining(", "));
  }

  private <T> T with(boolean write, Work<T> work) throws IOException {
    try (DuckDBConnection db =
        write ? LibraryFiles.openToWrite(file) : LibraryFiles.openToRead(file)) {
      return work.on(db);
    } catch (SQLException e) {
      throw LibraryException.of(file, e);
    } catch (SqlFailure e) {
      throw LibraryException.of(file, e.getCause());
    }
  }
}
