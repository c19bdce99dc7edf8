package dev.postgame.library;

import static java.util.Objects.requireNonNull;

import dev.postgame.Site;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.Corrector;
import dev.postgame.library.store.StoredReports;
import dev.postgame.library.store.StoredResults;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.report.MergedProblems;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import dev.postgame.table.ShortHash;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.duckdb.DuckDBConnection;

/** Hands a library's matches to a site. */
public final class SiteSource {
  /**
   * The problems that belong to no match: those that the imports found, and those of the
   * corrections.
   */
  public record Findings(Problems ofImports, Problems ofCorrections) {
    public Problems all() {
      return MergedProblems.of(List.of(ofImports, ofCorrections));
    }
  }

  /** Takes a match, as {@link Site#addStored} does. */
  public interface StoredMatches {
    void add(String key, String version, Supplier<Report> report) throws IOException;
  }

  private SiteSource() {}

  static Findings addAll(
      DuckDBConnection db,
      List<CorrectionFile> corrections,
      List<Game> games,
      StoredMatches matches,
      BiConsumer<String, List<Table>> runTables)
      throws SQLException, IOException {
    // The results alone tell what the corrections do to a match, and are far quicker to read.
    Corrector ofResults = new Corrector(corrections, games);
    Map<String, String> changes = new HashMap<>();
    Set<String> excluded = new HashSet<>();
    if (!corrections.isEmpty()) {
      StoredResults.read(
          db,
          (key, logged) -> {
            Corrector.Corrected corrected = ofResults.apply(logged);
            if (corrected.report() == null) {
              excluded.add(key);
            } else if (!corrected.changes().isEmpty()) {
              changes.put(key, new ShortHash().add(corrected.changes().toString()).text());
            }
          });
    }
    StoredReports stored = new StoredReports(db);
    Map<String, String> digests = stored.digests();
    Corrector ofReports = new Corrector(corrections, games);
    for (String key : stored.keys()) {
      if (!excluded.contains(key)) {
        matches.add(
            key,
            digests.getOrDefault(key, key) + changes.getOrDefault(key, ""),
            () -> requireNonNull(ofReports.apply(stored.report(key)).report()));
      }
    }
    stored.runTables().forEach(runTables);
    ProblemLog problems = new ProblemLog();
    ofResults.report(problems, true);
    return new Findings(stored.runProblems(), problems.problems());
  }
}
