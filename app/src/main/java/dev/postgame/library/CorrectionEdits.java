package dev.postgame.library;

import dev.postgame.correction.Correction;
import dev.postgame.correction.Correction.Key;
import dev.postgame.correction.Correction.Subject;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.Corrector;
import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.StoredCorrections;
import dev.postgame.library.store.StoredResults;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import dev.postgame.spi.ProblemLog;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.duckdb.DuckDBConnection;

/** Makes and takes back a library's corrections one at a time, with no file. */
public final class CorrectionEdits {
  /** Stands for the path of those that come from no file. */
  public static final String NO_FILE = "made in the app";

  private final DuckDBConnection db;
  private final StoredCorrections stored;

  public CorrectionEdits(DuckDBConnection db) {
    this.db = db;
    this.stored = new StoredCorrections(db);
  }

  /**
   * Adds one, in the place of any earlier one that says the same of the same.
   *
   * @throws LibraryException if it names nothing, or cannot hold beside the others
   */
  public void add(Subject subject, String id, Key key, String value) throws SQLException {
    List<CorrectionFile> files = stored.files();
    List<Correction> own = new ArrayList<>();
    files.stream()
        .filter(file -> file.location().equals(NO_FILE))
        .forEach(file -> own.addAll(file.corrections()));
    int line = own.stream().mapToInt(Correction::line).max().orElse(0) + 1;
    Correction added = new Correction(NO_FILE, line, subject, id, key, value);
    if (key == Key.ALSO) {
      checkMerger(added, files);
    }
    own.removeIf(earlier -> isReplacedBy(added, earlier));
    own.add(added);

    checkFit(added);
    Sql.run(db, "BEGIN");
    stored.put(new CorrectionFile(NO_FILE, own));
    stored.applyToRows(new ProblemLog());
    LibraryFiles.commitLast(db);
  }

  private void checkFit(Correction added) throws SQLException {
    // Tried alone, its problems cannot be lost among those of others.
    Corrector alone =
        new Corrector(List.of(new CorrectionFile(NO_FILE, List.of(added))), List.of());
    StoredResults.read(db, (match, logged) -> alone.apply(logged));
    ProblemLog problems = new ProblemLog();
    alone.report(problems, true);
    for (Problem problem : problems.problems().listed()) {
      if (problem.severity() != Severity.NOTE) {
        throw new LibraryException(
            problem.code().equals(Corrector.AMBIGUOUS)
                ? "several matches have this id and start, so a correction cannot tell them apart"
                : problem.message());
      }
    }
  }

  /**
   * Takes one back, whatever its line. If it is from a file, it returns with that file's next
   * import.
   */
  public void remove(Correction unwanted) throws SQLException {
    CorrectionFile file =
        stored.files().stream()
            .filter(each -> each.corrections().stream().anyMatch(one -> says(one, unwanted)))
            .findFirst()
            .orElseThrow(() -> new LibraryException("that correction was already taken back"));
    Sql.run(db, "BEGIN");
    stored.delete(file.location(), unwanted);
    stored.applyToRows(new ProblemLog());
    LibraryFiles.commitLast(db);
  }

  private static boolean says(Correction one, Correction other) {
    return one.equals(
        new Correction(
            other.file(), one.line(), other.subject(), other.id(), other.key(), other.value()));
  }

  /** Several accounts may be merged into one. */
  private static boolean isReplacedBy(Correction later, Correction earlier) {
    return later.subject() == earlier.subject()
        && later.key() == earlier.key()
        && (later.key() == Key.ALSO
            ? later.value().equals(earlier.value())
            : later.id().equals(earlier.id()));
  }

  /** Corrections follow one merger, never a chain of them. */
  private static void checkMerger(Correction merger, List<CorrectionFile> files) {
    String noun = Correction.word(merger.subject());
    if (merger.id().equals(merger.value())) {
      throw new LibraryException("a " + noun + " cannot be merged with itself");
    }
    for (CorrectionFile file : files) {
      for (Correction other : file.corrections()) {
        if (other.key() == Key.ALSO
            && other.subject() == merger.subject()
            && (other.id().equals(merger.value()) || other.value().equals(merger.id()))) {
          throw new LibraryException(
              Problem.quote(other.value())
                  + " already counts as "
                  + Problem.quote(other.id())
                  + "; merge into that "
                  + noun
                  + ", or take that back first");
        }
      }
    }
  }
}
