package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.object;

import dev.postgame.library.BoundedQuery;
import dev.postgame.library.RowReceiver;
import dev.postgame.library.store.Schema;
import dev.postgame.output.csv.Csv;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Form;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a user's query, for the screen or as CSV. */
final class SqlRoutes {
  private static final int ROWS_SHOWN = 1000;
  private static final int CHARS_SHOWN = 500;

  /** A spreadsheet holds little more than these. */
  private static final int ROWS_SAVED = 1_000_000;

  private static final int CHARS_SAVED = 32_000;

  private static final Duration MOST_TIME = Duration.ofSeconds(30);

  private final App app;
  private final Downloads downloads;

  private SqlRoutes(App app, Downloads downloads) {
    this.app = app;
    this.downloads = downloads;
  }

  static void addTo(App app, Downloads downloads) {
    SqlRoutes routes = new SqlRoutes(app, downloads);
    app.screens().link("SQL", "/sql");
    app.screens().add("/sql", "SQL", "tool/sql", request -> routes.screen());
    app.routes().post("/app/sql", routes::start);
  }

  private Map<String, @Nullable Object> screen() throws IOException {
    // The games' own tables come last.
    List<Map<String, @Nullable Object>> tables =
        app.library()
            .rows(
                "SELECT table_name AS name, list(column_name ORDER BY column_index) AS columns FROM duckdb_columns() WHERE NOT internal AND schema_name = 'main' GROUP BY name ORDER BY name IN (SELECT table_name FROM definitions) AND name NOT IN ('teams', 'players'), name");
    tables.removeIf(table -> Schema.isInternal(String.valueOf(table.get("name"))));
    return object("tables", tables, "seconds", MOST_TIME.toSeconds());
  }

  private void start(Context request) {
    Form form = Form.of(request);
    String sql = form.text("query");
    Task.Work work = form.flag("save") ? task -> save(sql) : task -> show(sql);
    app.tasks().start(request, "Running the query", work);
  }

  private Object show(String sql) throws IOException {
    List<Object> columns = new ArrayList<>();
    List<Object> rows = new ArrayList<>();
    boolean more =
        run(
            new BoundedQuery(sql, ROWS_SHOWN, CHARS_SHOWN, MOST_TIME),
            headings ->
                headings.forEach(
                    each -> columns.add(object("name", each.name(), "numeric", each.numeric()))),
            // A script would round a large number.
            values -> rows.add(values.stream().map(SqlRoutes::asText).toList()));
    return object("columns", columns, "rows", rows, "more", more);
  }

  private Object save(String sql) throws IOException {
    return downloads.text(
        "query",
        "csv",
        out -> {
          Csv csv = new Csv(out);
          if (run(
              new BoundedQuery(sql, ROWS_SAVED, CHARS_SAVED, MOST_TIME),
              headings -> csv.row(headings.stream().map(RowReceiver.Heading::name).toList()),
              csv::row)) {
            throw Refusal.badRequest(
                "the result has over a million rows, too many for a spreadsheet; add a WHERE or a LIMIT");
          }
        });
  }

  private boolean run(
      BoundedQuery query,
      Consumer<List<RowReceiver.Heading>> headings,
      Consumer<List<@Nullable Object>> rows)
      throws IOException {
    return app.library().reading(db -> query.run(db, headings, rows));
  }

  private static @Nullable Object asText(@Nullable Object value) {
    return value == null ? null : value.toString();
  }
}
