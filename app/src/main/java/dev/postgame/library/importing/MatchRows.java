package dev.postgame.library.importing;

import dev.postgame.library.Schema;
import dev.postgame.model.Moment;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Table;
import dev.postgame.output.json.Json;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one match's rows into every table. */
final class MatchRows {
  private final Appenders out;
  private final Schema schema;

  MatchRows(Appenders out, Schema schema) {
    this.out = out;
    this.schema = schema;
  }

  void write(IncomingMatch incoming) throws SQLException {
    Report report = incoming.report();
    String key = incoming.key();
    Map<String, @Nullable Object> details = new LinkedHashMap<>();
    report.details().forEach(fact -> details.put(fact.key(), fact.value()));
    out.row(
        "matches",
        key,
        report.id(),
        report.game(),
        report.startedAt(),
        report.durationMs(),
        report.map(),
        report.winner(),
        report.events().read(),
        report.events().skipped(),
        Json.text(details),
        Json.text(report.problems().counts()));
    for (String anchor : incoming.anchors()) {
      out.row(
          "anchors",
          key,
          anchor,
          incoming.opening(),
          incoming.events().size(),
          (long) incoming.files().size());
    }
    for (Map.Entry<String, Table> table : Schema.tablesOf(report).entrySet()) {
      table(incoming, table.getKey(), table.getValue());
    }
    for (ScoreChange change : report.score()) {
      out.row("scores", key, change.t(), change.team(), change.score());
    }
    for (Moment moment : report.moments()) {
      out.row(
          "moments", key, moment.t(), moment.end(), moment.kind(), moment.text(), moment.players());
    }
    for (Problem problem : report.problems().listed()) {
      out.row(
          "problems",
          key,
          problem.file(),
          problem.line(),
          problem.severity().key(),
          problem.code(),
          problem.message());
    }
    out.events(key, incoming.events());
  }

  private void table(IncomingMatch incoming, String name, Table table) throws SQLException {
    Map<String, String> keysByStoredName = new HashMap<>();
    table
        .columns()
        .forEach(column -> keysByStoredName.put(schema.storedName(name, column), column.key()));
    for (Row row : table.rows()) {
      List<@Nullable Object> values = new ArrayList<>();
      schema
          .columns(name)
          .forEach(
              (column, type) ->
                  values.add(
                      switch (column) {
                        case "match_key" -> incoming.key();
                        case "career" ->
                            incoming.match().summarizer().key(incoming.report(), table, row);
                        default -> as(type, row.get(keysByStoredName.getOrDefault(column, "")));
                      }));
      out.row(name, values.toArray());
    }
  }

  private static @Nullable Object as(String type, @Nullable Object value) {
    if (!(value instanceof Number number)) {
      return value;
    }
    return switch (type) {
      case "BIGINT" -> Long.valueOf(Math.round(number.doubleValue()));
      case "DOUBLE" -> Double.valueOf(number.doubleValue());
      default -> number.toString();
    };
  }
}
