package dev.postgame.library.store;

import static java.util.Objects.requireNonNullElse;

import dev.postgame.model.Column;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.output.json.JsonValue;
import dev.postgame.report.ReportBuilder;
import dev.postgame.spi.Columns;
import dev.postgame.spi.MatchStart;
import dev.postgame.table.Careers;
import dev.postgame.table.StoredType;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Reads who played each match and how it ended, as reports that have nothing else. It takes three
 * queries for a whole library, and unpacks no stored report.
 */
public final class StoredResults {
  private static final Column SCORE = Column.of("score", "Score", Column.Type.AMOUNT, "");
  private static final Column SIDE = Column.of("side", "Side", Column.Type.TEXT, "");

  private StoredResults() {}

  /** Hands over each match's key and report, in the order of {@link StoredReports#keys}. */
  public static void read(Connection db, BiConsumer<String, Report> consumer) throws SQLException {
    Schema schema = new Schema(db);
    List<Column> ofTeams = List.of(Columns.ID, Columns.NAME, Careers.COLUMN, SCORE, SIDE);
    List<Column> ofPlayers = List.of(Columns.ID, Columns.NAME, Columns.TEAM, Careers.COLUMN);
    Map<String, List<Row>> teams = rows(db, schema, "teams", ofTeams);
    Map<String, List<Row>> players = rows(db, schema, "players", ofPlayers);
    Sql.each(
        db,
        "SELECT match_key, game, id, epoch_us(started_at), map, duration_ms, winner, details::VARCHAR, problem_counts::VARCHAR FROM matches ORDER BY "
            + ColumnCatalog.BY_GAME
            + ", rowid",
        row -> {
          String key = row.getString(1);
          Instant start =
              row.getObject(4) instanceof Long micros
                  ? Instant.EPOCH.plus(micros, ChronoUnit.MICROS)
                  : null;
          ReportBuilder report =
              new ReportBuilder(
                  row.getString(2),
                  "",
                  new MatchStart(row.getString(3), start, row.getString(5), null));
          report.durationMs((Long) row.getObject(6));
          report.winner(row.getString(7));
          JsonValue.parse(row.getString(8))
              .fields(value -> value)
              .forEach((name, value) -> report.detail(name, name, value.plain()));
          report
              .problems()
              .addAll(
                  new Problems(
                      List.of(), JsonValue.parse(row.getString(9)).fields(JsonValue::whole)));
          report.teams(ofTeams, requireNonNullElse(teams.remove(key), List.of()));
          report.players(ofPlayers, requireNonNullElse(players.remove(key), List.of()));
          consumer.accept(key, report.build());
        });
  }

  /** Returns a table's rows by match, with those of the columns that the library has. */
  private static Map<String, List<Row>> rows(
      Connection db, Schema schema, String table, List<Column> wanted) throws SQLException {
    List<Column> columns =
        wanted.stream().filter(column -> schema.columns(table).containsKey(column.key())).toList();
    String cells =
        columns.stream()
            .map(
                column ->
                    "TRY_CAST(%s AS %s)"
                        .formatted(Sql.name(column.key()), Sql.type(StoredType.of(column))))
            .collect(Collectors.joining(", "));
    Map<String, List<Row>> byMatch = new HashMap<>();
    // A season has few names and many rows, so each text is held once.
    Map<Object, Object> seen = new HashMap<>();
    Sql.each(
        db,
        "SELECT match_key, " + cells + " FROM " + table + " ORDER BY rowid",
        stored -> {
          Row.Builder row = Row.builder();
          for (int i = 0; i < columns.size(); i++) {
            Object cell = stored.getObject(i + 2);
            row.set(
                columns.get(i), cell == null ? null : seen.computeIfAbsent(cell, first -> first));
          }
          byMatch
              .computeIfAbsent(stored.getString(1), unused -> new ArrayList<>())
              .add(row.build());
        });
    return byMatch;
  }
}
