package dev.postgame.library.importing;

import dev.postgame.engine.Game;
import dev.postgame.input.InputFile;
import dev.postgame.library.Library;
import dev.postgame.library.Schema;
import dev.postgame.library.Sql;
import dev.postgame.library.SqlFailure;
import dev.postgame.run.Games;
import dev.postgame.run.MatchReceiver;
import dev.postgame.run.MatchResult;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
  private final Library.Observer observer;
  private final Appenders out;
  private final Schema schema;
  private final VersionFinder kinship;
  private final ImportedFiles readings;
  private final Map<String, String> successors = new HashMap<>();
  private final Set<String> jobKeys = new TreeSet<>();
  private final Set<String> gameKeys = new TreeSet<>();
  private long uncommittedRows;
  private long added;
  private long replaced;
  private long unchanged;

  public Importer(DuckDBConnection db, String flags, Library.Observer observer)
      throws SQLException {
    this.db = db;
    this.observer = observer;
    this.out = new Appenders(db);
    this.schema = new Schema(db);
    this.kinship = new VersionFinder(db, out);
    this.readings = new ImportedFiles(db, out, flags);
    Sql.run(db, "BEGIN");
  }

  public ImportCounts finish() throws SQLException {
    out.flush();
    Sql.run(db, "COMMIT");
    return new ImportCounts(added, replaced, unchanged);
  }

  @Override
  public @Nullable Game gameOf(InputFile file) {
    String game = readings.gameOf(file);
    return game != null && Games.ids().contains(game) ? Games.byId(game) : null;
  }

  @Override
  public boolean wants(List<InputFile> files) {
    Set<String> keys = readings.keysOf(files);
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
          String key = store(IncomingMatch.of(match), readings.earlierKeysOf(match.job().files()));
          jobKeys.add(key);
          Set<String> names = Set.copyOf(match.report().files());
          for (InputFile file : match.job().files()) {
            if (names.contains(file.name())) {
              readings.list(file, key);
            }
          }
          if (uncommittedRows >= ROWS_PER_COMMIT) {
            commit();
          }
        });
  }

  @Override
  public void finishedJob(List<InputFile> files, boolean failed) {
    remember(files, jobKeys, failed);
    gameKeys.addAll(jobKeys);
    jobKeys.clear();
  }

  @Override
  public void finishedGame(List<InputFile> files, boolean failed) {
    remember(files, gameKeys, failed);
  }

  @Override
  public void beginGame() {
    gameKeys.clear();
  }

  /** What failed is not remembered, so the next import tries it, and reports it, again. */
  private void remember(List<InputFile> files, Set<String> keys, boolean failed) {
    if (!failed) {
      SqlFailure.unchecked(
          () ->
              readings.remember(
                  files, keys.stream().map(this::current).collect(Collectors.toSet())));
    }
  }

  /** Returns the key under which the library now has the match. */
  private String store(IncomingMatch match, Set<String> fromSameFiles) throws SQLException {
    if (kinship.has(match.key())) {
      unchanged++;
      return match.key();
    }
    List<VersionFinder.Stored> versions = kinship.versionsOf(match, fromSameFiles);
    Optional<VersionFinder.Stored> fuller =
        versions.stream().filter(stored -> isFuller(stored, match)).findFirst();
    if (fuller.isPresent()) {
      unchanged++;
      observer.passedOver(match.report());
      return fuller.get().key();
    }
    if (!schema.holds(match.report())) {
      // DuckDB does not alter a table and change its rows in one transaction.
      commit();
      schema.extendFor(match.report());
      commit();
    }
    for (VersionFinder.Stored stored : versions) {
      supersede(stored.key(), match.key());
    }
    new MatchRows(out, schema).write(match);
    kinship.add(match);
    successors.remove(match.key());
    uncommittedRows += match.events().size() + ROWS_PER_MATCH;
    added += versions.isEmpty() ? 1 : 0;
    replaced += versions.isEmpty() ? 0 : 1;
    return match.key();
  }

  /**
   * The same files may rightly give fewer events than before: a referee undoes a goal, a server
   * restores a round, or a late chat log cuts a fight into matches.
   */
  private boolean isFuller(VersionFinder.Stored stored, IncomingMatch match) {
    return stored.files() > match.files().size()
        || (stored.events() > match.events().size()
            && !readings.cover(match.files(), stored.key()));
  }

  private void supersede(String key, String successor) throws SQLException {
    out.flush();
    Library.delete(db, schema, key);
    Sql.run(db, "UPDATE readings SET match_key = ? WHERE match_key = ?", successor, key);
    kinship.remove(key);
    successors.put(key, successor);
  }

  private String current(String key) {
    String successor = successors.get(key);
    return successor == null ? key : current(successor);
  }

  private void commit() throws SQLException {
    out.flush();
    Sql.run(db, "COMMIT");
    Sql.run(db, "BEGIN");
    uncommittedRows = 0;
  }
}
