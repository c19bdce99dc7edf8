package dev.postgame.library.store;

import dev.postgame.correction.AppliedCorrection;
import dev.postgame.correction.Correction;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.Corrector;
import dev.postgame.spi.ProblemLog;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * The corrections that a library keeps. Its matches stay as logged, and are corrected as they are
 * read.
 */
public final class StoredCorrections {
  private final DuckDBConnection db;

  public StoredCorrections(DuckDBConnection db) {
    this.db = db;
  }

  /** Returns the files, the last imported last. */
  public List<CorrectionFile> files() throws SQLException {
    Map<String, List<Correction>> byPath = new LinkedHashMap<>();
    if (new Schema(db).version() > 1) {
      Sql.each(
          db,
          "SELECT path, file, line, upper(subject), id, upper(key), value FROM corrections ORDER BY rowid",
          row ->
              byPath
                  .computeIfAbsent(row.getString(1), unused -> new ArrayList<>())
                  .add(
                      new Correction(
                          row.getString(2),
                          row.getInt(3),
                          Correction.Subject.valueOf(row.getString(4)),
                          row.getString(5),
                          Correction.Key.valueOf(row.getString(6)),
                          row.getString(7))));
    }
    return byPath.entrySet().stream()
        .map(file -> new CorrectionFile(file.getKey(), file.getValue()))
        .toList();
  }

  /** Puts a file in the place of what its path gave before. */
  public void put(CorrectionFile file) throws SQLException {
    Sql.run(db, "DELETE FROM corrections WHERE path = ?", file.location());
    try (DuckDBAppender rows = db.createAppender(DuckDBConnection.DEFAULT_SCHEMA, "corrections")) {
      for (Correction each : file.corrections()) {
        rows.beginRow()
            .append(Correction.word(each.subject()))
            .append(each.id())
            .append(Correction.word(each.key()))
            .append(each.value())
            .append(each.file())
            .append((long) each.line())
            .append(file.location())
            .endRow();
      }
    }
  }

  /** Takes back what a path gave, and returns how many corrections that was. */
  public int remove(String path) throws SQLException {
    List<CorrectionFile> files = files();
    CorrectionFile stored =
        files.stream()
            .filter(file -> file.location().equals(path))
            .findFirst()
            .orElseThrow(
                () ->
                    new LibraryException(
                        "the library has no corrections from "
                            + path
                            + ", so nothing was removed"
                            + files.stream()
                                .map(file -> "\nIt has those from " + file.location())
                                .collect(Collectors.joining())));
    put(new CorrectionFile(path, List.of()));
    return stored.corrections().size();
  }

  /** Takes back one, and leaves its file's place among the others. */
  public void delete(String path, Correction one) throws SQLException {
    Sql.run(
        db,
        "DELETE FROM corrections WHERE (path, subject, id, key, value) = (?, ?, ?, ?, ?)",
        path,
        Correction.word(one.subject()),
        one.id(),
        Correction.word(one.key()),
        one.value());
  }

  /** Works out anew, for SQL, what the corrections change in each match. */
  public void applyToRows(ProblemLog problems) throws SQLException {
    Sql.run(db, "DELETE FROM corrected_values");
    List<CorrectionFile> files = files();
    if (files.isEmpty()) {
      return;
    }
    // The rows state who is who, so no game is needed.
    Corrector corrector = new Corrector(files, List.of());
    Map<String, List<AppliedCorrection>> byMatch = new LinkedHashMap<>();
    StoredResults.read(db, (key, report) -> byMatch.put(key, corrector.apply(report).changes()));
    corrector.report(problems, true);
    try (DuckDBAppender rows =
        db.createAppender(DuckDBConnection.DEFAULT_SCHEMA, "corrected_values")) {
      for (Map.Entry<String, List<AppliedCorrection>> match : byMatch.entrySet()) {
        for (AppliedCorrection change : match.getValue()) {
          rows.beginRow()
              .append(match.getKey())
              .append(Correction.word(change.subject()))
              .append(change.row())
              .append(Correction.word(change.key()))
              .append(change.logged())
              .append(change.corrected())
              .endRow();
        }
      }
    }
  }
}
