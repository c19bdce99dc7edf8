package dev.postgame.library.store;

import dev.postgame.model.EventCounts;
import dev.postgame.model.Fact;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Story;
import dev.postgame.model.Table;
import dev.postgame.model.Visuals;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.registry.GameRegistry;
import dev.postgame.report.BuiltReport;
import dev.postgame.table.PlacedColumn;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Makes what it can of a report from a match's rows. Schema 1 stored nothing else, and knew only
 * the built-in games.
 */
final class ReportFromRows {
  private static final String NO_VISUALS =
      "This match was imported by an earlier Postgame. Import its logs again for charts, heatmaps and playback.";

  private final Connection db;
  private final String key;
  private final Schema schema;

  ReportFromRows(Connection db, String key) throws SQLException {
    this.db = db;
    this.key = key;
    this.schema = new Schema(db);
  }

  Report build() throws SQLException {
    JsonValue match = rows("matches").get(0);
    String game = match.get("game").text();
    List<Table> tables = new ArrayList<>();
    for (Table declared : declaredBy(game)) {
      tables.add(
          declared.withRows(
              rows(PlacedColumn.tableName(game, declared.key())).stream()
                  .map(stored -> row(declared, stored))
                  .toList()));
    }
    List<Fact> details = new ArrayList<>();
    JsonValue.parse(match.get("details").text())
        .fields(value -> value)
        .forEach(
            (name, value) ->
                details.add(
                    new Fact(
                        name,
                        name.substring(0, 1).toUpperCase(Locale.ROOT)
                            + name.substring(1).replace('_', ' '),
                        value.plain())));
    long skipped = match.get("events_skipped").whole();
    return new BuiltReport(
        match.get("id").text(),
        game,
        match.get("started_at").orNull(at -> Instant.parse(at.text())),
        match.get("duration_ms").orNull(JsonValue::whole),
        match.get("map").textOrNull(),
        null,
        match.get("winner").textOrNull(),
        rows("files").stream().map(file -> file.get("file").text()).distinct().sorted().toList(),
        null,
        details,
        new EventCounts(
            match.get("events_read").whole(), skipped == 0 ? Map.of() : Map.of("unknown", skipped)),
        tables.get(0),
        tables.get(1),
        List.copyOf(tables.subList(2, tables.size())),
        rows("scores").stream()
            .map(
                change ->
                    new ScoreChange(
                        change.get("t").whole(),
                        change.get("team").text(),
                        change.get("score").number()))
            .toList(),
        rows("moments").stream().map(ReportDecoder::moment).toList(),
        Story.NONE,
        new Visuals(
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            null,
            List.of(NO_VISUALS)),
        new Problems(
            rows("problems").stream().map(ReportDecoder::problem).toList(),
            JsonValue.parse(match.get("problem_counts").text()).fields(JsonValue::whole)));
  }

  private List<Table> declaredBy(String id) {
    return GameRegistry.BUILT_IN.stream()
        .filter(game -> game.id().equals(id))
        .findFirst()
        .orElseThrow(
            () ->
                new LibraryException("the match " + key + " has lost its report; import it again"))
        .tables();
  }

  private static Row row(Table table, JsonValue stored) {
    Row.Builder row = Row.builder();
    table.columns().forEach(column -> row.set(column, stored.get(column.key()).plain()));
    return row.build();
  }

  private List<JsonValue> rows(String table) throws SQLException {
    return schema.columns(table).isEmpty()
        ? List.of()
        : Sql.rows(db, "FROM " + Sql.name(table) + " WHERE match_key = ? ORDER BY rowid", key)
            .stream()
            .map(JsonValue::new)
            .toList();
  }
}
