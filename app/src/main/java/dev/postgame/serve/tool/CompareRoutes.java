package dev.postgame.serve.tool;

import static dev.postgame.output.json.Json.object;

import dev.postgame.Comparer;
import dev.postgame.Postgame;
import dev.postgame.library.CorrectedReports;
import dev.postgame.model.Comparison;
import dev.postgame.model.Report;
import dev.postgame.output.comparison.ComparisonFolder;
import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.json.JsonValue;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Form;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Compares two groups of one game's matches. */
final class CompareRoutes {
  private final App app;
  private final Downloads downloads;

  private CompareRoutes(App app, Downloads downloads) {
    this.app = app;
    this.downloads = downloads;
  }

  static void addTo(App app, Downloads downloads) {
    app.screens().link("Compare", "/compare");
    app.screens()
        .add(
            "/compare", "Compare", "tool/compare", request -> object("games", GameChoices.of(app)));
    app.routes().post("/app/compare", new CompareRoutes(app, downloads)::start);
  }

  private void start(Context request) {
    Form form = Form.of(request);
    String game = form.text("game");
    String by = form.text("by");
    String a = form.textOrNull("a");
    String b = form.text("b");
    Postgame postgame = app.withSavedGames();
    FolderGroups folders = by.equals(FolderGroups.KEY) ? new FolderGroups(a, b) : null;
    Comparer comparer =
        folders != null
            ? folders.comparer(postgame)
            : refusingMistakes(() -> Comparer.by(postgame, by, a, b));
    Consumer<Report> addToGroup =
        folders != null ? report -> folders.add(comparer, report) : comparer::add;
    Optional.ofNullable(form.textOrNull("like")).ifPresent(comparer::like);
    boolean save = form.flag("save");
    app.tasks()
        .start(
            request,
            "Comparing",
            task -> {
              Comparison comparison = compare(postgame, comparer, addToGroup, game, task);
              return save
                  ? downloads.text(
                      "compare", "html", out -> page(comparison, FileStyle.pages(), out))
                  : dataOf(comparison);
            });
  }

  private Comparison compare(
      Postgame postgame, Comparer comparer, Consumer<Report> addToGroup, String game, Task task)
      throws IOException {
    return app.library()
        .reading(
            db -> {
              CorrectedReports stored = new CorrectedReports(db, postgame.games(), false);
              List<String> keys = stored.keys(game);
              return refusingMistakes(
                  () -> {
                    stored.of(keys, task::step).forEach(each -> addToGroup.accept(each.getValue()));
                    return comparer.finish();
                  });
            });
  }

  private @Nullable Object dataOf(Comparison comparison) throws IOException {
    StringWriter json = new StringWriter();
    page(comparison, app.screens().pages(), json);
    return JsonValue.parse(json.toString()).get("data").plain();
  }

  private static void page(Comparison comparison, HtmlPages pages, Writer out) throws IOException {
    ComparisonFolder.writePage(comparison, FileStyle.PICTURES, FileStyle.NO_MAPS, pages, out);
  }

  /** This is how a comparer tells of groups that make no sense. */
  private static <T> T refusingMistakes(Supplier<T> work) {
    try {
      return work.get();
    } catch (IllegalArgumentException e) {
      throw Refusal.badRequest(String.valueOf(e.getMessage()));
    }
  }
}
