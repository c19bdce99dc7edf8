package dev.postgame.mapping.convert;

import static java.util.stream.Collectors.joining;

import dev.postgame.input.LineReader;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.LogDatabase;
import java.io.Closeable;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The events of all matches in order, each as a replay's line. */
final class SortedLines implements Closeable {
  /** An origin is the number of a file above that of its line. */
  static final int FILE_SHIFT = 40;

  /** A player joins a team just before the first event that names them with it. */
  private static final String TEAM_CHANGES =
      """
      SELECT * EXCLUDE (before) REPLACE (0 AS rule), 'join' AS kind, -1 AS step FROM (
        SELECT *, lag(team) OVER (PARTITION BY "match", player ORDER BY clock, rank, _file, _line, rule) AS before
        FROM (SELECT "match", clock, rank, _file, _line, rule, unnest([player, target]) AS player,
            unnest([team, target_team]) AS team FROM _events WHERE %s AND isfinite(clock))
          ANTI JOIN (SELECT "match", id AS player FROM _players WHERE team IS NOT NULL)
            USING ("match", player)
        WHERE player IS NOT NULL AND team IS NOT NULL) WHERE team <> before"""
          .formatted(EventGroups.IS_EVENT);

  private static final String ENDS =
      """
      SELECT "match", max(last) AS clock, 'match_end' AS kind, 0 AS rule,
        arg_max(_file, (last, _file)) AS _file, arg_max(last_line, (last, _file, last_line)) AS _line
      FROM _taken GROUP BY ALL""";

  private final LineReader lines;
  private boolean anyLeft;
  private int match;
  private long origin;
  private int start;

  /** Sorts the view {@code _events}, and stands at the first line. */
  SortedLines(Mapping mapping, boolean teamsChange, LogDatabase db)
      throws IOException, SQLException {
    this.lines = db.lines(query(mapping, teamsChange));
    next();
  }

  boolean anyLeft() {
    return anyLeft;
  }

  /** Returns the number of this line's match. */
  int match() {
    return match;
  }

  long origin() {
    return origin;
  }

  /** Returns the line, with its line feed. */
  byte[] bytes() {
    byte[] line = new byte[lines.end() - start + 1];
    System.arraycopy(lines.bytes(), start, line, 0, line.length - 1);
    line[line.length - 1] = '\n';
    return line;
  }

  void next() throws IOException {
    anyLeft = lines.next();
    if (anyLeft) {
      start = lines.start();
      match = (int) nextNumber();
      origin = nextNumber();
    }
  }

  private long nextNumber() {
    byte[] bytes = lines.bytes();
    long number = 0;
    for (byte digit = bytes[start++]; digit != ','; digit = bytes[start++]) {
      number = number * 10 + digit - '0';
    }
    return number;
  }

  /**
   * The join leaves out what is no event. DuckDB would push a filter down to the logs, and work out
   * each row's rule several times more.
   */
  private static String query(Mapping mapping, boolean teamsChange) {
    List<String> events = new ArrayList<>(List.of("SELECT *, rule AS step FROM _events"));
    if (teamsChange) {
      events.add(TEAM_CHANGES);
    }
    if (mapping.rules().stream().noneMatch(rule -> rule.as().equals("match_end"))) {
      events.add(ENDS);
    }
    String pairs =
        Stream.of(
                pair("type", "kind"),
                pair("player", "player"),
                pair("target", "target"),
                pair("team", "if(player IS NULL OR kind IN ('objective', 'join'), team, NULL)"),
                pair("winner", "if(kind = 'match_end', coalesce(winner, match_winner), winner)"),
                pair("assists", "assists"))
            .collect(joining(", "));
    return """
        SELECT number, origin, if(strlen(line) < 1000000, line, 'an event of over 1 MB')
        FROM (SELECT *, (_file::BIGINT << %s) + greatest(_line, 0) AS origin,
            concat('{"t":', round(greatest(least(clock - zero, 1e18), -1))::BIGINT, %s, rest, '}') AS line
          FROM (%s) JOIN (SELECT "match" AS id, _file AS file, number, zero, _winner AS match_winner
              FROM _matches JOIN (SELECT DISTINCT "match", _file FROM _taken) USING ("match"))
            ON id = if(%s AND isfinite(clock), "match", NULL) AND file = _file + 0)
        ORDER BY number, clock, kind = 'match_end', %s origin, step::SMALLINT %s"""
        .formatted(
            FILE_SHIFT,
            pairs,
            String.join("\nUNION ALL BY NAME ", events),
            EventGroups.IS_EVENT,
            mapping.rules().stream().anyMatch(rule -> rule.values().containsKey("order"))
                ? "coalesce(rank, 0),"
                : "",
            // Only a query can give several rows one origin.
            mapping.sources().stream().anyMatch(source -> source.query() != null)
                ? ", hash(line)"
                : "");
  }

  private static String pair(String key, String sql) {
    return RuleColumns.pair(key, "to_json(" + sql + ")::VARCHAR");
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }
}
