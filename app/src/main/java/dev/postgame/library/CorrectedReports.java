package dev.postgame.library;

import dev.postgame.anonymize.Anonymizer;
import dev.postgame.correction.Corrector;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.StoredCorrections;
import dev.postgame.library.store.StoredFormerNames;
import dev.postgame.library.store.StoredReports;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import dev.postgame.spi.ProblemLog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** A library's whole reports, one at a time: corrected, and anonymized if wished. */
public final class CorrectedReports {
  private final Connection db;
  private final StoredReports stored;
  private final Corrector corrector;
  private final Map<String, List<String>> formerNames;
  private final @Nullable Anonymizer anonymizer;

  /** A player has the same stand-in in all that one instance gives. */
  public CorrectedReports(DuckDBConnection db, List<Game> games, boolean anonymize)
      throws SQLException {
    this.db = db;
    this.stored = new StoredReports(db);
    this.corrector = new Corrector(new StoredCorrections(db).files(), games);
    this.formerNames = anonymize ? StoredFormerNames.read(db) : Map.of();
    this.anonymizer = anonymize ? knowingPaths(db) : null;
  }

  /** Returns the keys of one game's matches, or of all. A game's tag stands for its id. */
  public List<String> keys(@Nullable String game) throws SQLException {
    List<String> keys = new ArrayList<>(stored.keys());
    if (game != null) {
      keys.retainAll(
          Set.copyOf(
              Sql.strings(
                  db, "SELECT match_key FROM matches WHERE coalesce(game_tag, game) = ?", game)));
    }
    return keys;
  }

  /**
   * Returns each report by its key, as it is needed, and first tells which it is. Those that are
   * excluded are left out.
   */
  public Stream<Map.Entry<String, Report>> of(List<String> keys, Consumer<String> onStep) {
    return IntStream.range(0, keys.size())
        .boxed()
        .flatMap(
            i -> {
              onStep.accept("Match " + (i + 1) + " of " + keys.size());
              return report(keys.get(i)).map(report -> Map.entry(keys.get(i), report)).stream();
            });
  }

  private Optional<Report> report(String key) {
    return Optional.ofNullable(corrector.apply(stored.report(key)).report())
        .map(
            report ->
                anonymizer == null ? report : anonymizer.apply(report, formerNamesIn(report)));
  }

  /** Returns the tables of no match, by game. Ask after the reports, which tell who is a player. */
  public Map<String, List<Table>> runTables() throws SQLException {
    Map<String, List<Table>> byGame = stored.runTables();
    if (anonymizer != null) {
      byGame.values().forEach(tables -> tables.replaceAll(anonymizer::apply));
    }
    return byGame;
  }

  /**
   * Returns the problems of no match. They name files that no report has, so stand-ins get none.
   */
  public Problems runProblems() throws SQLException {
    return anonymizer == null ? stored.runProblems() : new ProblemLog().problems();
  }

  private Map<String, String> formerNamesIn(Report report) {
    Map<String, String> idsByName = new HashMap<>();
    for (Row player : report.players().rows()) {
      String id = String.valueOf(player.text("id"));
      formerNames.getOrDefault(id, List.of()).forEach(name -> idsByName.put(name, id));
    }
    return idsByName;
  }

  private static Anonymizer knowingPaths(Connection db) throws SQLException {
    Anonymizer anonymizer = new Anonymizer();
    Sql.each(
        db,
        "SELECT DISTINCT file, path, size = 0 FROM files ORDER BY ALL",
        row -> anonymizer.learnPath(row.getString(1), row.getString(2), row.getBoolean(3)));
    return anonymizer;
  }
}
