package dev.postgame.library;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.engine.BuiltInGame;
import dev.postgame.engine.MatchTimes;
import dev.postgame.library.importing.Importer;
import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.StoredTimes;
import dev.postgame.output.json.JsonValue;
import dev.postgame.spi.Game;
import dev.postgame.spi.Setting;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.duckdb.DuckDBConnection;

/** Sets a stored match's start and end, or takes that back, and cuts its logs anew. */
public final class MatchRetiming {
  private static final Duration LONGEST = Duration.ofDays(1);

  /** Its parameters are a game, and the first and last second. */
  private static final String OVERLAPPING =
      "game = $1 AND epoch(started_at) <= $3 AND epoch(started_at) + duration_ms / 1000 >= $2";

  private final DuckDBConnection db;
  private final Postgame postgame;
  private final StoredTimes stored;

  public MatchRetiming(DuckDBConnection db, Postgame postgame) {
    this.db = db;
    this.postgame = postgame;
    this.stored = new StoredTimes(db);
  }

  /** Returns whether a game's matches can be given their times. */
  public static boolean suits(Game game) {
    return game instanceof BuiltInGame
        && game.settings().stream()
            .map(Setting::name)
            .toList()
            .containsAll(List.of("start", "end"));
  }

  /** Returns how many blows and repairs each second within these times has, if it has any. */
  public Map<Long, Long> activity(MatchTimes times) throws SQLException {
    Map<Long, Long> counts = new TreeMap<>();
    Sql.each(
        db,
        "SELECT epoch(started_at)::BIGINT + t // 1000 AS second, count(*) FROM events JOIN matches USING (match_key) WHERE "
            + OVERLAPPING
            + " AND amount IS NOT NULL AND second BETWEEN $2 AND $3 GROUP BY second",
        row -> counts.put(row.getLong(1), row.getLong(2)),
        parameters(times));
    return counts;
  }

  /**
   * Makes these times a match, in the place of those that they overlap. Returns its key.
   *
   * @throws LibraryException if they hold no combat, or the logs are gone
   */
  public String set(MatchTimes times, Progress progress) throws SQLException {
    if (!times.end().isAfter(times.start()) || times.end().isAfter(times.start().plus(LONGEST))) {
      throw new LibraryException("the end must come after the start, and within a day of it");
    }
    if (activity(times).isEmpty()) {
      throw new LibraryException("the logs have no combat between those times");
    }
    change(times, true, progress);
    return Sql.strings(
            db,
            "SELECT match_key FROM matches WHERE game = $1 AND epoch(started_at) = $2 AND duration_ms = ($3 - $2) * 1000",
            parameters(times))
        .stream()
        .findFirst()
        .orElseThrow(
            () -> new LibraryException("the times are kept, but the logs gave no such match"));
  }

  /** Takes back whatever was set within these times. */
  public void takeBack(MatchTimes times, Progress progress) throws SQLException {
    change(times, false, progress);
  }

  private void change(MatchTimes times, boolean keep, Progress progress) throws SQLException {
    List<String> keys =
        Sql.strings(db, "SELECT match_key FROM matches WHERE " + OVERLAPPING, parameters(times));
    List<StoredTimes.WithLogs> replaced =
        stored.all().stream().filter(earlier -> earlier.times().overlaps(times)).toList();
    Set<String> logs = keys.isEmpty() ? new TreeSet<>() : logsAround(keys, times.game());
    replaced.stream()
        .flatMap(earlier -> earlier.logs().stream())
        .filter(log -> !keys.isEmpty() && Library.fileAt(log).isPresent())
        .forEach(logs::add);

    Sql.run(db, "BEGIN");
    for (StoredTimes.WithLogs earlier : replaced) {
      stored.remove(earlier.times());
    }
    if (keep) {
      stored.add(times, logs);
    }
    if (!keys.isEmpty()) {
      Library.forgetReadings(db, keys);
    }
    LibraryFiles.commitLast(db);
    if (!keys.isEmpty()) {
      List<LogInput> inputs =
          logs.stream()
              .flatMap(log -> Library.fileAt(log).stream())
              .distinct()
              .map(LogInput::of)
              .toList();
      Importer.run(db, asBefore(keys.get(0), times.game()), inputs, report -> {}, progress);
    }
  }

  /**
   * Returns the logs of these matches, and of all that share one with them: a match that was read
   * again without one of its logs would lose a pilot.
   */
  private Set<String> logsAround(List<String> keys, String game) throws SQLException {
    Set<String> logs = new TreeSet<>();
    Sql.each(
        db,
        "WITH RECURSIVE own AS (SELECT match_key, path FROM files JOIN matches USING (match_key) WHERE game = ?), logs AS (SELECT path FROM own WHERE match_key IN "
            + Sql.literals(keys)
            + " UNION SELECT b.path FROM logs JOIN own a USING (path) JOIN own b USING (match_key)) FROM logs",
        row -> logs.add(row.getString(1)),
        game);
    List<String> gone = logs.stream().filter(log -> Library.fileAt(log).isEmpty()).toList();
    if (!gone.isEmpty()) {
      throw new LibraryException(
          "the match's logs must be read again, but "
              + gone.get(0)
              + " is no longer there; put it back, or remove the match and add its logs anew");
    }
    return logs;
  }

  /** Returns an analyzer with the game's flags that a match was imported with. */
  private Postgame asBefore(String key, String game) throws SQLException {
    List<String> flags =
        postgame.games().stream()
            .filter(each -> each.id().equals(game))
            .flatMap(each -> each.settings().stream().map(Setting::name))
            .toList();
    Postgame result = postgame;
    for (String settings :
        Sql.strings(
            db,
            "SELECT coalesce(analysis ->> 'settings', '{}') FROM matches WHERE match_key = ?",
            key)) {
      for (Map.Entry<String, String> flag :
          JsonValue.parse(settings).fields(JsonValue::text).entrySet()) {
        if (flags.contains(flag.getKey())) {
          result = result.withSetting(flag.getKey(), flag.getValue());
        }
      }
    }
    return result;
  }

  private static Object[] parameters(MatchTimes times) {
    return new Object[] {
      times.game(), times.start().getEpochSecond(), times.end().getEpochSecond()
    };
  }
}
