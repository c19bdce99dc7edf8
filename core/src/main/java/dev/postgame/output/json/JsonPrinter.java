package dev.postgame.output.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.postgame.model.Fact;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.ScoreChange;
import dev.postgame.model.Summary;
import dev.postgame.model.Table;
import dev.postgame.output.Printer;
import dev.postgame.report.NumberText;
import dev.postgame.table.FixedTable;
import dev.postgame.table.StoredColumn;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The JSON result: one shape for every game and command. */
public final class JsonPrinter implements Printer {
  /** Raised only if a key ever changes its meaning. */
  private static final int SCHEMA = 1;

  private final JsonGenerator json;
  private final boolean withFigures;
  private final boolean withSummary;

  public JsonPrinter(Writer out, boolean withFigures, boolean withSummary) throws IOException {
    this.json = Json.indented(out);
    this.withFigures = withFigures;
    this.withSummary = withSummary;
    json.writeStartObject();
    json.writeNumberField("schema", SCHEMA);
    json.writeArrayFieldStart("matches");
  }

  /** Writes one match's object alone. */
  public static void write(Report report, Writer out) throws IOException {
    try (JsonGenerator json = Json.indented(out)) {
      match(json, report, true);
      json.writeRaw('\n');
    }
  }

  /** Writes a result that is tables alone. */
  public static void write(List<Table> tables, Problems problems, Writer out) throws IOException {
    try (JsonGenerator json = Json.indented(out)) {
      json.writeStartObject();
      json.writeNumberField("schema", SCHEMA);
      for (Table table : tables) {
        table(json, table);
      }
      problems(json, problems);
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  @Override
  public void match(Report report) throws IOException {
    match(json, report, withFigures);
  }

  @Override
  public void finish(Summary summary) throws IOException {
    json.writeEndArray();
    if (withSummary) {
      json.writeObjectFieldStart("summary");
      for (Summary.GameTotals game : summary.games()) {
        tables(json, game.game(), game.tables());
      }
      json.writeEndObject();
    }
    problems(json, summary.problems());
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }

  private static void match(JsonGenerator json, Report report, boolean withFigures)
      throws IOException {
    json.writeStartObject();
    Json.field(json, "id", report.id());
    Json.field(json, "game", report.game());
    Json.field(json, "started_at", report.startedAt());
    Json.field(json, "duration_ms", report.durationMs());
    Json.field(json, "map", report.map());
    Json.field(json, "winner", report.winner());
    Json.field(json, "files", report.files());
    json.writeObjectFieldStart("details");
    for (Fact fact : report.details()) {
      Json.field(json, fact.key(), fact.value());
    }
    json.writeEndObject();
    if (withFigures) {
      figures(json, report);
    }
    problems(json, report.problems());
    json.writeEndObject();
  }

  private static void figures(JsonGenerator json, Report report) throws IOException {
    json.writeObjectFieldStart("events");
    Json.field(json, "read", report.events().read());
    Json.field(json, "skipped", report.events().skipped());
    json.writeEndObject();
    Json.field(json, "skipped_counts", report.events().skippedBy());
    table(json, report.teams());
    table(json, report.players());
    score(json, report.score());
    rows(json, "moments", FixedTable.MOMENTS, report.moments());
    StoryJson.write(json, report.story());
    tables(json, "tables", report.tables());
  }

  /**
   * Written directly: there may be 100,000 of these, at a point where the generator is not yet
   * compiled.
   */
  private static void score(JsonGenerator json, List<ScoreChange> changes) throws IOException {
    Map<String, String> teams = new HashMap<>();
    json.writeArrayFieldStart("score");
    for (ScoreChange change : changes) {
      json.writeRawValue(
          "{\"t\":"
              + change.t()
              + ",\"team\":"
              + teams.computeIfAbsent(change.team(), Json::text)
              + ",\"score\":"
              + NumberText.exact(change.score())
              + "}");
    }
    json.writeEndArray();
  }

  private static void tables(JsonGenerator json, String key, List<Table> tables)
      throws IOException {
    json.writeObjectFieldStart(key);
    for (Table table : tables) {
      table(json, table);
    }
    json.writeEndObject();
  }

  private static void table(JsonGenerator json, Table table) throws IOException {
    // Each key is escaped once, for all the rows.
    SerializedString[] keys =
        table.columns().stream()
            .map(column -> new SerializedString(column.key()))
            .toArray(SerializedString[]::new);
    Json.rows(
        json,
        table.key(),
        table.rows(),
        (out, row) -> {
          for (SerializedString key : keys) {
            out.writeFieldName(key);
            Json.value(out, row.get(key.getValue()));
          }
        });
  }

  private static void problems(JsonGenerator json, Problems problems) throws IOException {
    rows(json, "problems", FixedTable.PROBLEMS, problems.listed());
    Json.field(json, "problem_counts", problems.counts());
  }

  private static <T> void rows(JsonGenerator json, String key, FixedTable<T> table, List<T> items)
      throws IOException {
    Json.rows(
        json,
        key,
        items,
        (row, item) -> {
          for (StoredColumn<T> column : table.columns()) {
            Json.field(row, column.name(), column.value().apply(item));
          }
        });
  }
}
