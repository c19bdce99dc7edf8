package dev.postgame.library.importing;

import static java.util.Objects.requireNonNull;

import dev.postgame.LogInput;
import dev.postgame.MatchReceiver;
import dev.postgame.MatchResult;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.model.Problems;
import dev.postgame.model.Table;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.registry.GameRegistry;
import dev.postgame.spi.Game;
import dev.postgame.spi.LogFile;
import dev.postgame.table.PlacedColumn;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * Takes a run's matches into the library. Many share a transaction, and each lies wholly within
 * one.
 */
public final class Importer implements MatchReceiver {
  /** A second or two of work. Much less would go through DuckDB's log, and be written twice. */
  private static final int ROWS_PER_COMMIT = 1_000_000;

  private static final int ROWS_PER_MATCH = 1000;

  private final DuckDBConnection db;
  private final ImportObserver observer;
  private final Appenders out;
  private final Schema schema;
  private final ColumnCatalog columns;
  private final VersionFinder versions;
  private final ImportedFiles imported;

  private final MatchUids uids;
  private final Reanalysis reanalysis;
  private final Map<String, Object> analysis;

  private final Map<String, String> successors = new HashMap<>();
  private final Set<String> jobKeys = new TreeSet<>();
  private final Set<String> gameKeys = new TreeSet<>();

  private @Nullable Game game;

  /** Null until the game has a match to store. */
  private @Nullable MatchRows rows;

  private long uncommittedRows;
  private long added;
  private long replaced;
  private long unchanged;

  private Importer(DuckDBConnection db, Postgame postgame, ImportObserver observer)
      throws SQLException {
    this.db = db;
    this.observer = observer;
    this.analysis =
        new TreeMap<>(Map.of("version", Postgame.version(), "settings", postgame.settingValues()));
    if (!postgame.teamAliases().isEmpty()) {
      analysis.put("team_aliases", postgame.teamAliases());
    }
    this.out = new Appenders(db);
    this.schema = new Schema(db);
    this.columns = new ColumnCatalog(db, schema);
    this.versions = new VersionFinder(db, out);
    this.uids = new MatchUids(db, out);
    this.reanalysis = new Reanalysis(db, out, schema, Json.text(analysis));
    this.imported = new ImportedFiles(db, out, postgame.toString(), Json.text(analysis));
  }

  public static ImportResult run(
      DuckDBConnection db,
      Postgame postgame,
      List<LogInput> inputs,
      ImportObserver observer,
      Progress progress)
      throws SQLException {
    Importer importer = new Importer(db, postgame, observer);
    Sql.run(db, "BEGIN");
    Problems problems =
        postgame.withVisuals().withTimelines().read(inputs, importer, progress).problems();
    importer.out.flush();
    importer.columns.reconcile();
    LibraryFiles.commitLast(db);
    return new ImportResult(importer.added, importer.replaced, importer.unchanged, problems);
  }

  @Override
  public @Nullable String gameOf(LogFile file) {
    return imported.gameOf(file);
  }

  @Override
  public boolean wants(List<LogFile> files) {
    Set<String> keys = imported.keysOf(files);
    if (keys != null) {
      unchanged += keys.size();
      gameKeys.addAll(keys);
    }
    return keys == null;
  }

  @Override
  public void accept(MatchResult match) {
    observer.read(match.report());
    SqlFailure.unchecked(
        () -> {
          IncomingMatch incoming = IncomingMatch.of(requireNonNull(game), match);
          makeRoomFor(incoming);
          String key = store(incoming, imported.earlierKeysOf(match.files()));
          jobKeys.add(key);
          Set<String> names = Set.copyOf(match.report().files());
          for (LogFile file : match.files()) {
            if (names.contains(file.name())) {
              imported.list(file, key);
            }
          }
          if (reanalysis.isFull() || uncommittedRows >= ROWS_PER_COMMIT) {
            commit();
          }
        });
  }

  @Override
  public void finishedJob(List<LogFile> files, boolean failed) {
    remember(files, jobKeys, failed);
    gameKeys.addAll(jobKeys);
    jobKeys.clear();
  }

  @Override
  public void finishedGame(List<LogFile> files, List<Table> runTables, boolean failed) {
    SqlFailure.unchecked(
        () -> {
          writeReanalyzed();
          keep(runTables, files);
        });
    remember(files, gameKeys, failed);
  }

  /** They take the place of those that the same paths gave before. */
  private void keep(List<Table> runTables, List<LogFile> files) throws SQLException {
    String id = requireNonNull(game).id();
    List<String> paths =
        files.stream()
            .map(LogFile::source)
            .distinct()
            .map(source -> Path.of(source).toAbsolutePath().normalize().toString())
            .sorted()
            .toList();
    Sql.run(
        db,
        "DELETE FROM run_tables WHERE game = ? AND paths = ?::JSON::VARCHAR[]",
        id,
        Json.text(paths));
    if (runTables.stream().anyMatch(table -> !table.rows().isEmpty())) {
      out.row("run_tables", id, paths, Json.text(Json.each(runTables, ReportEncoder::table)));
    }
  }

  @Override
  public void beginGame(Game next) {
    game = next;
    rows = null;
    gameKeys.clear();
  }

  /** What failed is not remembered, so the next import tries it, and reports it, again. */
  private void remember(List<LogFile> files, Set<String> keys, boolean failed) {
    if (!failed) {
      SqlFailure.unchecked(
          () ->
              imported.remember(
                  files, keys.stream().map(this::current).collect(Collectors.toSet())));
    }
  }

  /** Returns the key under which the library now has the match. */
  private String store(IncomingMatch match, Set<String> fromSameFiles) throws SQLException {
    if (versions.has(match.key())) {
      unchanged++;
      reanalysis.offer(match);
      return match.key();
    }
    List<VersionFinder.Stored> earlier = versions.versionsOf(match, fromSameFiles);
    Optional<VersionFinder.Stored> fuller =
        earlier.stream().filter(stored -> isFuller(stored, match)).findFirst();
    if (fuller.isPresent()) {
      unchanged++;
      observer.passedOver(match.report());
      return fuller.get().key();
    }

    if (!earlier.isEmpty()) {
      writeReanalyzed();
    }
    String uid = uids.assign(match, earlier);
    for (VersionFinder.Stored stored : earlier) {
      supersede(stored.key(), match.key());
    }
    requireNonNull(rows).write(match, uid);
    versions.add(match);
    successors.remove(match.key());
    uncommittedRows += match.events().size() + ROWS_PER_MATCH;
    added += earlier.isEmpty() ? 1 : 0;
    replaced += earlier.isEmpty() ? 0 : 1;
    return match.key();
  }

  /**
   * The same files may rightly give fewer events than before: a referee undoes a goal, a server
   * restores a round, or a late chat log cuts a fight into matches.
   */
  private boolean isFuller(VersionFinder.Stored stored, IncomingMatch match) {
    return stored.files() > match.files().size()
        || (stored.events() > match.events().size()
            && !imported.cover(match.files(), stored.key()));
  }

  private void supersede(String key, String successor) throws SQLException {
    out.flush();
    schema.delete(List.of(key), schema.matchTables());
    Sql.run(db, "UPDATE readings SET match_key = ? WHERE match_key = ?", successor, key);
    versions.remove(key);
    successors.put(key, successor);
  }

  private String current(String key) {
    String successor = successors.get(key);
    return successor == null ? key : current(successor);
  }

  private void makeRoomFor(IncomingMatch match) throws SQLException {
    if (rows == null) {
      List<PlacedColumn> declared = PlacedColumn.of(requireNonNull(game), GameRegistry.BUILT_IN);
      if (!columns.areDeclared(declared)) {
        declare(declared);
      }
      rows = new MatchRows(out, schema, game, declared, analysis);
    }
    if (!match.undeclared().stream().allMatch(columns::hasRoomFor)) {
      declare(match.undeclared());
    }
  }

  /** DuckDB does not alter a table and change its rows in one transaction. */
  private void declare(List<PlacedColumn> wanted) throws SQLException {
    commit();
    columns.declare(requireNonNull(game), wanted);
    commit();
  }

  private void writeReanalyzed() throws SQLException {
    long changed = rows == null ? 0 : reanalysis.write(rows, uids);
    unchanged -= changed;
    replaced += changed;
  }

  private void commit() throws SQLException {
    writeReanalyzed();
    out.flush();
    Sql.run(db, "COMMIT");
    Sql.run(db, "BEGIN");
    uncommittedRows = 0;
  }
}
