package dev.postgame.library;

import dev.postgame.LogInput;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.Site;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.Corrector;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.library.importing.Importer;
import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.library.store.StoredCorrections;
import dev.postgame.library.store.StoredFigures;
import dev.postgame.library.store.StoredReports;
import dev.postgame.library.store.StoredResults;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.report.Locations;
import dev.postgame.spi.ProblemLog;
import dev.postgame.timeline.EventStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * A library file. Each operation opens and closes it, unless it is a {@link SharedLibrary}, and
 * throws {@link LibraryException} if it cannot be done.
 */
public final class Library {

  /** Whoever writes begins and commits a transaction. */
  public interface Work<T> {
    T on(DuckDBConnection db) throws SQLException, IOException;
  }

  private interface ReportReader {
    void read(Connection db, Consumer<Report> logged) throws SQLException;
  }

  private final Path file;

  private final List<CorrectionFile> moreCorrections;
  private final @Nullable SharedLibrary shared;

  public Library(Path file) {
    this(file, List.of(), null);
  }

  Library(Path file, List<CorrectionFile> moreCorrections, @Nullable SharedLibrary shared) {
    this.shared = shared;
    this.file = file;
    this.moreCorrections = moreCorrections;
  }

  /** Returns this library, read with the corrections in a file on top of those that it keeps. */
  public Library withCorrections(Path corrections) {
    return new Library(file, List.of(CorrectionFile.read(corrections)), shared);
  }

  /** Adds the matches in some logs, making the library if there is none. */
  public ImportResult add(
      Postgame postgame, List<LogInput> inputs, Consumer<Report> onRead, Progress progress)
      throws IOException {
    try {
      LibraryFiles.createIfAbsent(file);
    } catch (SQLException e) {
      throw LibraryException.of(file, e);
    }
    return writing(db -> Importer.run(db, postgame, inputs, onRead, progress));
  }

  /** Adds a match that was read earlier, with its visuals and events, from logs that are gone. */
  public ImportResult add(Postgame postgame, MatchResult match, EventStore events)
      throws IOException {
    return writing(db -> Importer.keep(db, postgame, match, events));
  }

  /** Returns a report that is not stored as it would be read if it were: null if it is excluded. */
  public @Nullable Report corrected(Report report, Postgame postgame) throws IOException {
    return reading(db -> corrector(db, postgame)).apply(report).report();
  }

  /**
   * Hands each stored report to the consumer, corrected, and returns their summary, as {@link
   * Postgame#analyze(List, Consumer)} does for logs.
   */
  public Summary read(Postgame postgame, Consumer<Report> consumer) throws IOException {
    return reading(
        db -> {
          requireMatches(db);
          StoredReports stored = new StoredReports(db);
          Corrector corrector = corrector(db, postgame);
          Stream<Report> reports =
              stored.keys().stream()
                  .flatMap(key -> Stream.ofNullable(corrector.apply(stored.report(key)).report()))
                  .peek(consumer);
          return withProblemsOf(corrector, postgame.summarize(reports, stored.runTables()));
        });
  }

  /**
   * Like {@link #read}, but far quicker: each report has only what standings need, and the summary
   * has only problems.
   */
  public Summary readResults(Postgame postgame, Consumer<Report> consumer) throws IOException {
    return readWithoutTotals(
        postgame,
        (db, logged) -> StoredResults.read(db, (key, report) -> logged.accept(report)),
        consumer);
  }

  /** Like {@link #readResults}, but each report has all except its visuals and its story. */
  public Summary readFigures(Postgame postgame, Consumer<Report> consumer) throws IOException {
    return readWithoutTotals(postgame, StoredFigures::read, consumer);
  }

  private Summary readWithoutTotals(
      Postgame postgame, ReportReader reader, Consumer<Report> consumer) throws IOException {
    return reading(
        db -> {
          requireMatches(db);
          Corrector corrector = corrector(db, postgame);
          reader.read(
              db,
              logged -> Optional.ofNullable(corrector.apply(logged).report()).ifPresent(consumer));
          return withProblemsOf(corrector, postgame.summarize(Stream.of(), Map.of()));
        });
  }

  /** Adds every match to a site, corrected, and reads only the reports that it lacks. */
  public SiteSource.Findings addTo(Site site, Postgame postgame) throws IOException {
    return reading(
        db -> {
          requireMatches(db);
          return SiteSource.addAll(
              db, correctionFiles(db), postgame.games(), site::addStored, site::addStoredTables);
        });
  }

  /** Likewise for whatever else keeps pages. The library may be empty. */
  public SiteSource.Findings addTo(
      SiteSource.StoredMatches matches,
      BiConsumer<String, List<Table>> runTables,
      Postgame postgame)
      throws IOException {
    return reading(
        db -> SiteSource.addAll(db, correctionFiles(db), postgame.games(), matches, runTables));
  }

  /** Returns a match's report, corrected; or null if there is none, or it is excluded. */
  public @Nullable Report report(String key, Postgame postgame) throws IOException {
    return reading(
            db ->
                Sql.strings(db, "SELECT id FROM matches WHERE match_key = ?", key).isEmpty()
                    ? Optional.<Report>empty()
                    : Optional.ofNullable(
                        corrector(db, postgame).apply(new StoredReports(db).report(key)).report()))
        .orElse(null);
  }

  /** Returns the rows of one of the program's own queries, as plain values by column. */
  public List<Map<String, @Nullable Object>> rows(String sql, Object... parameters)
      throws IOException {
    return reading(db -> Sql.rows(db, sql, parameters));
  }

  public void query(String sql, RowReceiver out) throws IOException {
    reading(
        db -> {
          if (shared == null) {
            UserQuery.run(db, sql, out);
          } else {
            UserQuery.runShared(db, sql, out);
          }
          return true;
        });
  }

  /**
   * Removes the matches with these ids or keys: all of them, or none if one is unknown or
   * ambiguous. Returns how many.
   */
  public int remove(List<String> idsOrKeys) throws IOException {
    return writing(
        db -> {
          Set<String> keys = new LinkedHashSet<>();
          for (String wanted : idsOrKeys) {
            keys.add(onlyKey(db, wanted));
          }
          Schema schema = new Schema(db);
          Sql.run(db, "BEGIN");
          schema.delete(keys, schema.matchTables());
          forgetReadings(db, keys);
          new ColumnCatalog(db, schema).reconcile();
          LibraryFiles.commitLast(db);
          return keys.size();
        });
  }

  /** Takes back the corrections that came from a file, which need not exist. Returns how many. */
  public int removeCorrections(Path source) throws IOException {
    return writing(
        db -> {
          StoredCorrections corrections = new StoredCorrections(db);
          Sql.run(db, "BEGIN");
          int removed = corrections.remove(Locations.of(source));
          corrections.applyToRows(new ProblemLog());
          LibraryFiles.commitLast(db);
          return removed;
        });
  }

  /** Writes each table as one file in the folder, and returns how many there are. */
  public int export(Path folder, ExportFormat format) throws IOException {
    return reading(db -> new Exporter(db, format).writeInto(folder));
  }

  public <T> T reading(Work<T> work) throws IOException {
    return with(false, work);
  }

  public <T> T writing(Work<T> work) throws IOException {
    return with(true, work);
  }

  /** Returns the file at a log's stored path, or the archive that holds it, unless that is gone. */
  public static Optional<Path> fileAt(String path) {
    return Stream.iterate(Path.of(path), Objects::nonNull, Path::getParent)
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** Has the next import read the logs of these matches again. */
  static void forgetReadings(Connection db, Collection<String> keys) throws SQLException {
    Sql.run(
        db,
        "DELETE FROM readings WHERE signature IN (SELECT signature FROM readings WHERE match_key IN "
            + Sql.literals(keys)
            + ")");
  }

  private Corrector corrector(DuckDBConnection db, Postgame postgame) throws SQLException {
    return new Corrector(correctionFiles(db), postgame.games());
  }

  private List<CorrectionFile> correctionFiles(DuckDBConnection db) throws SQLException {
    List<CorrectionFile> files = new ArrayList<>(new StoredCorrections(db).files());
    moreCorrections.forEach(
        newer -> files.removeIf(kept -> kept.location().equals(newer.location())));
    files.addAll(moreCorrections);
    return files;
  }

  private static Summary withProblemsOf(Corrector corrector, Summary summary) {
    ProblemLog problems = new ProblemLog();
    problems.addAll(summary.problems());
    corrector.report(problems, true);
    return new Summary(summary.matches(), summary.games(), problems.problems());
  }

  private static void requireMatches(Connection db) throws SQLException {
    if (Sql.strings(db, "SELECT id FROM matches LIMIT 1").isEmpty()) {
      throw new LibraryException("the library has no match");
    }
  }

  private static String onlyKey(Connection db, String wanted) throws SQLException {
    List<String> keys =
        Sql.strings(
            db, "SELECT match_key FROM matches WHERE id = $1 OR match_key = $1 ORDER BY 1", wanted);
    if (keys.isEmpty()) {
      throw new LibraryException(
          "the library has no match " + Problem.quote(wanted) + "; nothing was removed");
    }
    if (keys.size() > 1) {
      throw new LibraryException(
          keys.size()
              + " matches have the id "
              + Problem.quote(wanted)
              + ", so nothing was removed. Give --match a match_key instead: "
              + String.join(", ", keys));
    }
    return keys.get(0);
  }

  private <T> T with(boolean write, Work<T> work) throws IOException {
    try {
      if (shared != null) {
        return write ? shared.write(work) : shared.read(work);
      }
      try (DuckDBConnection db =
          write ? LibraryFiles.openToWrite(file) : LibraryFiles.openToRead(file)) {
        return work.on(db);
      }
    } catch (SQLException e) {
      throw LibraryException.of(file, e);
    } catch (SqlFailure e) {
      throw LibraryException.of(file, e.getCause());
    }
  }
}
