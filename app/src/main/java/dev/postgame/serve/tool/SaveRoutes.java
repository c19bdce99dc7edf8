package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.object;

import dev.postgame.Postgame;
import dev.postgame.library.CorrectedReports;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Form;
import dev.postgame.serve.app.Task;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes files to keep or to pass on: a match's report, the whole site, or a table. */
final class SaveRoutes {
  private enum Kind {
    REPORT,
    SITE,
    /** A table of one match, or of each match of a game. */
    TABLE,
    /** A game's table of totals. */
    TOTALS,
    STANDINGS
  }

  private final App app;
  private final Downloads downloads;

  private SaveRoutes(App app, Downloads downloads) {
    this.app = app;
    this.downloads = downloads;
  }

  static void addTo(App app, Downloads downloads) {
    SaveRoutes routes = new SaveRoutes(app, downloads);
    app.screens().link("Save", "/save");
    app.screens().add("/save", "Save", "tool/save", routes::screen);
    app.routes().post("/app/save", routes::start);
  }

  private Map<String, @Nullable Object> screen(Context request) throws IOException {
    String key = request.queryParam("match");
    return object(
        "games", GameChoices.of(app),
        "matches", app.stored().get(),
        "match",
            key == null || key.isEmpty()
                ? null
                : object("key", key, "tables", GameChoices.tablesOf(app.report(key))));
  }

  private void start(Context request) throws IOException {
    Form form = Form.of(request);
    Kind kind = form.oneOf("kind", Kind.class);
    String match = kind == Kind.REPORT ? form.text("match") : form.textOrNull("match");
    String game = form.textOrNull("game");
    boolean anonymize = form.flag("anonymize");
    if (match != null) {
      app.report(match);
    }
    Postgame postgame = app.withSavedGames();
    Task.Work work =
        task ->
            app.library()
                .reading(
                    db -> {
                      CorrectedReports stored =
                          new CorrectedReports(db, postgame.games(), anonymize);
                      List<String> keys = match == null ? stored.keys(game) : List.of(match);
                      SavedFiles files = new SavedFiles(postgame, stored, keys, task, downloads);
                      return switch (kind) {
                        case REPORT -> files.report();
                        case SITE -> files.site();
                        case TABLE -> files.table(form.text("table"));
                        case TOTALS -> files.totals(form.text("table"));
                        case STANDINGS -> files.standings();
                      };
                    });
    app.tasks().start(request, "Making the file", work);
  }
}
