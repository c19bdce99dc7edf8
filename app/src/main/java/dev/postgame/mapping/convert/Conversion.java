package dev.postgame.mapping.convert;

import static java.util.stream.Collectors.joining;

import dev.postgame.input.InputFile;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Turns logs into replays, in two passes over their rows. The first groups them, which gives the
 * headers and what is left out. The second sorts them, and writes each as a line.
 */
public final class Conversion {
  /** Takes each match in turn. */
  public interface Receiver {
    void accept(ConvertedReplay replay) throws IOException;
  }

  private static final String IS_EVENT = "rule >= 0 AND kind <> 'ignore' AND \"match\" IS NOT NULL";

  /** A player joins a team just before the first event that names them with it. */
  private static final String TEAM_CHANGES =
      """
      UNION ALL BY NAME SELECT * EXCLUDE (before) REPLACE (-1 AS rule), 'join' AS kind FROM (
        SELECT *, lag(team) OVER (PARTITION BY "match", player ORDER BY clock, rank, _file, _line, rule) AS before
        FROM (SELECT "match", clock, rank, _file, _line, rule, unnest([player, target]) AS player,
            unnest([team, target_team]) AS team FROM _events WHERE %s AND isfinite(clock))
          ANTI JOIN (SELECT "match", id AS player FROM _players WHERE team IS NOT NULL)
            USING ("match", player)
        WHERE player IS NOT NULL AND team IS NOT NULL) WHERE team <> before"""
          .formatted(IS_EVENT);

  private final Mapping mapping;
  private final List<InputFile> files;
  private final LogDatabase db;

  private Conversion(Mapping mapping, List<InputFile> files, LogDatabase db) {
    this.mapping = mapping;
    this.files = files;
    this.db = db;
  }

  /** Converts files whose matches lie among themselves. */
  public static void run(
      Mapping mapping, List<InputFile> files, int threads, ProblemLog problems, Receiver receiver)
      throws IOException {
    try (LogDatabase db = LogDatabase.open(files, threads)) {
      try {
        new Conversion(mapping, files, db).run(problems, receiver);
      } catch (SQLException | SqlFailure e) {
        SQLException failure =
            e instanceof SqlFailure carried ? carried.getCause() : (SQLException) e;
        String code = LogDatabase.isLimit(failure) ? "limit" : Mapping.MISTAKE;
        throw new InputException(
            mapping.sources().get(0).place().file(), 0, code, db.reason(failure));
      }
    } catch (SQLException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private void run(ProblemLog problems, Receiver receiver) throws IOException, SQLException {
    Sources sources = new Sources(mapping, files, db, problems);
    Rosters rosters = new Rosters(mapping, sources, db);
    db.run("CREATE VIEW _events AS " + rosters.withIds(EventRows.query(mapping, sources, db)));
    group();
    LeftOutRows.report(mapping, files, db, problems);
    boolean teamsChange = rosters.addNamed();
    List<MatchHeaders.Header> headers = MatchHeaders.read(mapping, rosters, db, problems);
    boolean needsEnd = mapping.rules().stream().noneMatch(rule -> rule.as().equals("match_end"));
    try (ResultSet events = db.query(lines(teamsChange))) {
      boolean more = events.next();
      while (more) {
        ConvertedReplay replay =
            new ConvertedReplay(headers.get(events.getInt(1)), events, files, needsEnd);
        receiver.accept(replay);
        more = replay.finish();
      }
    }
  }

  /** Makes the table {@code _groups}, and the view {@code _taken} of those that are events. */
  private void group() throws SQLException {
    String extents =
        Stream.of("x", "y")
            .map(
                """
                least(min(%1$s) FILTER (abs(%1$s) < 1e14), min(target_%1$s) FILTER (abs(target_%1$s) < 1e14)) AS min_%1$s,
                greatest(max(%1$s) FILTER (abs(%1$s) < 1e14), max(target_%1$s) FILTER (abs(target_%1$s) < 1e14)) AS max_%1$s"""
                    ::formatted)
            .collect(joining(", "));
    db.run(
        """
        CREATE TABLE _groups AS
        SELECT _file, "match", rule, type, kind, player, player_name, team, target, target_name,
          target_team, assists, %s, if(isfinite(clock), clock > %s, NULL) AS dated,
          count(*) AS count, min(_line) AS line, min(if(isfinite(clock), clock, NULL)) AS first, %s
        FROM _events GROUP BY ALL"""
            .formatted(
                String.join(", ", MatchHeaders.detailColumns(mapping)),
                MatchHeaders.EPOCH_FROM_MS,
                extents));
    db.run("CREATE VIEW _taken AS FROM _groups WHERE " + IS_EVENT + " AND first IS NOT NULL");
  }

  /** Returns the query whose columns {@link ConvertedReplay} reads. */
  private static String lines(boolean teamsChange) {
    String pairs =
        Stream.of(
                pair("type", "kind"),
                pair("player", "player"),
                pair("target", "target"),
                pair("team", "if(player IS NULL OR kind IN ('objective', 'join'), team, NULL)"),
                pair("name", "if(kind = 'join', player_name, NULL)"),
                pair("winner", "if(kind = 'match_end', coalesce(winner, match_winner), winner)"),
                pair("assists", "assists"))
            .collect(joining(", "));
    return """
        SELECT number, _file, _line,
          concat('{"t":', round(greatest(least(clock - zero, 1e18), -1))::BIGINT, %s, rest, '}', chr(10))
        FROM (FROM _events WHERE %s AND isfinite(clock) %s)
          JOIN (SELECT "match", number, zero, _winner AS match_winner FROM _matches) USING ("match")
        ORDER BY number, clock, kind = 'match_end', coalesce(rank, 0), _file, _line, rule, 4"""
        .formatted(pairs, IS_EVENT, teamsChange ? TEAM_CHANGES : "");
  }

  private static String pair(String key, String sql) {
    return RuleColumns.pair(key, "to_json(" + sql + ")::VARCHAR");
  }
}
