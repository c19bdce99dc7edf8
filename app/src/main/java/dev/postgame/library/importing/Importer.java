package dev.postgame.library.importing;

import static java.util.Objects.requireNonNull;

import dev.postgame.LogInput;
import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.anonymize.FormerNamesKeeper;
import dev.postgame.correction.CorrectionFile;
import dev.postgame.correction.CorrectionKeeper;
import dev.postgame.engine.MatchTimes;
import dev.postgame.input.ReadingShortcuts;
import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.library.store.StoredCorrections;
import dev.postgame.library.store.StoredFormerNames;
import dev.postgame.library.store.StoredReports;
import dev.postgame.library.store.StoredTimes;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Table;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.registry.GameRegistry;
import dev.postgame.report.BuiltReport;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.spi.ProblemLog;
import dev.postgame.table.PlacedColumn;
import dev.postgame.timeline.EventKeeper;
import dev.postgame.timeline.EventStore;
import java.sql.SQLException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run's matches into the library. Many share a transaction, and each lies wholly within
 * one.
 */
public final class Importer
    implements MatchReceiver, ReadingShortcuts, CorrectionKeeper, EventKeeper, FormerNamesKeeper {
  private final DuckDBConnection db;
  private final Consumer<Report> onRead;
  private final Map<String, Object> analysis;
  private final Appenders out;
  private final Schema schema;
  private final ColumnCatalog columns;
  private final ImportedFiles imported;
  private final MatchWrites writes;
  private final MatchKeeper keeper;
  private final List<MatchTimes> matchTimes;
  private final ProblemLog problems = new ProblemLog();
  private final RunProblems runProblems = new RunProblems();
  private final Map<Report, StoredReports.Packed> packed =
      Collections.synchronizedMap(new IdentityHashMap<>());
  private final Set<String> jobKeys = new TreeSet<>();
  private final Set<String> gameKeys = new TreeSet<>();

  private @Nullable Game game;
  private @Nullable JobLogs job;
  private @Nullable EventStore events;
  private boolean gameDeclared;
  private boolean jobRefused;
  private boolean gameRefused;

  private Importer(DuckDBConnection db, Postgame postgame, Consumer<Report> onRead)
      throws SQLException {
    this.db = db;
    this.onRead = onRead;
    this.analysis = analysisBy(postgame);
    this.out = new Appenders(db);
    this.schema = new Schema(db);
    this.columns = new ColumnCatalog(db, schema);
    this.imported = new ImportedFiles(db, out, postgame.toString(), Json.text(analysis));
    MatchUids uids = new MatchUids(db, out);
    this.writes = new MatchWrites(db, out, schema, uids, imported, Json.text(analysis));
    this.keeper = new MatchKeeper(db, writes, uids, imported, problems);
    this.matchTimes = new StoredTimes(db).all().stream().map(StoredTimes.WithLogs::times).toList();
  }

  /** Each match that is read goes to {@code onRead}, whether it is then stored or not. */
  public static ImportResult run(
      DuckDBConnection db,
      Postgame postgame,
      List<LogInput> inputs,
      Consumer<Report> onRead,
      Progress progress)
      throws SQLException {
    Importer importer = new Importer(db, postgame, onRead);
    Sql.run(db, "BEGIN");
    Problems found;
    try {
      found =
          postgame
              .withVisuals()
              .withTimelines()
              .withoutTotals()
              .read(inputs, importer, progress)
              .problems();
    } catch (RuntimeException | Error e) {
      importer.out.discardEvents();
      throw e;
    }
    importer.problems.addAll(found);
    importer.runProblems.store(db, importer.out, found);
    return importer.finish();
  }

  /** Takes in one match that was read earlier, with its visuals and events. */
  public static ImportResult keep(
      DuckDBConnection db, Postgame postgame, MatchResult match, EventStore events)
      throws SQLException {
    Importer importer = new Importer(db, postgame, report -> {});
    Sql.run(db, "BEGIN");
    importer.beginGame(
        postgame.games().stream()
            .filter(game -> game.id().equals(match.report().game()))
            .findFirst()
            .orElseThrow());
    importer.packed.put(match.report(), StoredReports.pack(match.report()));
    importer.keepEvents(events);
    importer.accept(match);
    importer.keeper.finishGame();
    return importer.finish();
  }

  private ImportResult finish() throws SQLException {
    writes.flush();
    columns.reconcile();
    new StoredCorrections(db).applyToRows(problems);
    LibraryFiles.commitLast(db);
    return keeper.result();
  }

  /** Returns all that a match's rows depend on, beside its logs. */
  private static Map<String, Object> analysisBy(Postgame postgame) {
    Map<String, Object> analysis =
        new TreeMap<>(Map.of("version", Postgame.version(), "settings", postgame.settingValues()));
    analysis.put(
        "games",
        postgame.games().stream()
            .filter(game -> !GameRegistry.BUILT_IN.contains(game))
            .map(Game::toString)
            .toList());
    analysis.values().removeIf(List.of()::equals);
    return analysis;
  }

  @Override
  public void keepCorrections(List<CorrectionFile> files) {
    files.forEach(file -> SqlFailure.unchecked(() -> new StoredCorrections(db).put(file)));
  }

  @Override
  public List<MatchTimes> matchTimes() {
    return matchTimes;
  }

  @Override
  public void keepFormerNames(Map<String, String> idsByName) {
    SqlFailure.unchecked(() -> StoredFormerNames.add(db, idsByName));
  }

  @Override
  public @Nullable String gameOf(LogFile file) {
    return imported.gameOf(file);
  }

  @Override
  public void beginGame(Game next) {
    game = next;
    gameDeclared = false;
    gameRefused = false;
    gameKeys.clear();
  }

  @Override
  public boolean wants(List<LogFile> files) {
    Set<String> keys = imported.keysOf(files);
    runProblems.add(files, keys == null);
    if (keys != null) {
      keeper.leaveUnread(keys);
      gameKeys.addAll(keys);
    }
    return keys == null;
  }

  /** Visuals are most of a report, and would outlive several collections while its events wait. */
  @Override
  public Report prepare(Report report) {
    Report figures = ((BuiltReport) report).withoutVisuals();
    packed.put(figures, StoredReports.pack(report));
    return figures;
  }

  @Override
  public void keepEvents(EventStore next) {
    events = next;
  }

  @Override
  public void accept(MatchResult match) {
    StoredReports.Packed whole = requireNonNull(packed.remove(match.report()));
    onRead.accept(match.report());
    SqlFailure.unchecked(
        () -> {
          List<PlacedColumn> undeclared =
              PlacedColumn.undeclared(requireNonNull(game), match.report(), GameRegistry.BUILT_IN);
          if (makeRoomFor(match.report(), undeclared)) {
            IncomingMatch incoming =
                IncomingMatch.of(
                    match, requireNonNull(events), whole, job(match.files()), undeclared);
            String key = keeper.keep(incoming);
            jobKeys.add(key);
            imported.list(incoming.logs(), key);
          }
          if (writes.areWorthACommit()) {
            commit();
          }
        });
  }

  /** What is incomplete is not remembered, so the next import tries it, and reports it, again. */
  @Override
  public void finishedJob(List<LogFile> files, boolean incomplete) {
    if (!incomplete && !jobRefused && !keeper.finishJob(job(files))) {
      SqlFailure.unchecked(() -> imported.remember(files, jobKeys));
    }
    gameKeys.addAll(jobKeys);
    jobKeys.clear();
    job = null;
    jobRefused = false;
  }

  @Override
  public void finishedGame(List<LogFile> files, List<Table> runTables, boolean failed) {
    SqlFailure.unchecked(
        () -> {
          keeper.finishGame();
          writes.flush();
          keep(runTables, files);
          if (!failed && !gameRefused) {
            imported.remember(files, gameKeys);
          }
        });
  }

  private JobLogs job(List<LogFile> files) {
    if (job == null) {
      job = keeper.beginJob(requireNonNull(game).id(), files);
    }
    return job;
  }

  /** They take the place of those that the same paths gave before. */
  private void keep(List<Table> runTables, List<LogFile> files) throws SQLException {
    String id = requireNonNull(game).id();
    List<String> paths = RunProblems.pathsOf(files);
    Sql.run(
        db,
        "DELETE FROM run_tables WHERE game = ? AND paths = ?::JSON::VARCHAR[]",
        id,
        Json.text(paths));
    if (runTables.stream().anyMatch(table -> !table.rows().isEmpty())) {
      out.row("run_tables", id, paths, Json.text(Json.each(runTables, ReportEncoder::table)));
    }
  }

  /** Returns false, and reports why, if the library cannot have the match's columns. */
  private boolean makeRoomFor(Report report, List<PlacedColumn> undeclared) throws SQLException {
    try {
      if (!gameDeclared) {
        List<PlacedColumn> declared = PlacedColumn.of(requireNonNull(game), GameRegistry.BUILT_IN);
        if (!columns.areDeclared(declared)) {
          declare(declared);
        }
        writes.writeWith(new MatchRows(out, schema, game, declared, analysis));
        gameDeclared = true;
      }
      if (!undeclared.stream().allMatch(columns::hasRoomFor)) {
        declare(undeclared);
      }
      return true;
    } catch (LibraryException e) {
      problems.error(
          report.files().stream().findFirst().orElse(null),
          0,
          "name-taken",
          "the match " + Problem.quote(report.id()) + " was not stored: " + e.getMessage());
      jobRefused = true;
      gameRefused = true;
      return false;
    }
  }

  /** DuckDB does not alter a table and change its rows in one transaction. */
  private void declare(List<PlacedColumn> wanted) throws SQLException {
    commit();
    columns.declare(requireNonNull(game), wanted);
    commit();
  }

  private void commit() throws SQLException {
    writes.flush();
    Sql.run(db, "COMMIT");
    Sql.run(db, "BEGIN");
  }
}
