package dev.postgame.mapping.convert;

import static java.util.stream.Collectors.joining;

import dev.postgame.input.InputFile;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.mapping.source.LogDatabase;
import dev.postgame.model.Problem;
import dev.postgame.spi.ProblemLog;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the table {@code _groups} of like rows, and the view {@code _taken} of those that are
 * events.
 */
final class EventGroups {
  static final String IS_EVENT = "rule >= 0 AND kind <> 'ignore' AND \"match\" IS NOT NULL";

  private EventGroups() {}

  static void create(Mapping mapping, List<InputFile> files, LogDatabase db, ProblemLog problems)
      throws SQLException {
    String extents =
        Stream.of("x", "y")
            .map(
                """
                min(least(on_map(%1$s), on_map(target_%1$s))) AS min_%1$s,
                max(greatest(on_map(%1$s), on_map(target_%1$s))) AS max_%1$s"""
                    ::formatted)
            .collect(joining(", "));
    db.run("CREATE MACRO on_map(n) AS if(abs(n) < 1e14, n, NULL)");
    db.run(
        """
        CREATE TABLE _groups AS
        SELECT _file, "match", rule, type, kind, player, player_name, team, target, target_name,
          target_team, assists, %s, if(isfinite(clock), clock > %s, NULL) AS dated,
          count(*) AS count, min(_line) AS line, max(_line) AS last_line, min(clock) AS first,
          max(clock) AS last, sum((hash(clock, x, y) >> 40)::BIGINT) AS fingerprint, %s
        FROM _events GROUP BY ALL"""
            .formatted(
                String.join(", ", MatchHeaders.detailColumns(mapping)),
                MatchHeaders.EPOCH_FROM_MS,
                extents));
    db.run("CREATE VIEW _taken AS FROM _groups WHERE " + IS_EVENT + " AND dated IS NOT NULL");
    removeCopies(files, db, problems);
  }

  /** A match's rows may lie in several files, so a copy of one would double its events. */
  private static void removeCopies(List<InputFile> files, LogDatabase db, ProblemLog problems)
      throws SQLException {
    db.run(
        """
        CREATE TABLE _copies AS
        SELECT "match", _file, min(_file) OVER (PARTITION BY "match", content) AS original
        FROM (SELECT "match", _file, sum(hash(rule, type, player, target, count, fingerprint)) AS content
          FROM _taken GROUP BY ALL)
        QUALIFY _file <> original""");
    db.run(
        """
        DELETE FROM _groups USING _copies
        WHERE _groups."match" = _copies."match" AND _groups._file = _copies._file""");
    db.each(
        "SELECT _file, original, count(*), min(\"match\") FROM _copies GROUP BY ALL ORDER BY ALL",
        row ->
            problems.note(
                files.get(row.getInt(1)).name(),
                0,
                "passed-over",
                "passed over "
                    + (row.getLong(3) == 1
                        ? "the match " + Problem.quote(row.getString(4))
                        : row.getLong(3) + " matches")
                    + ": the same events are in "
                    + files.get(row.getInt(2)).name()));
  }
}
