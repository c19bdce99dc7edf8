package dev.postgame.serve.mapping;

import static dev.postgame.output.json.Json.each;
import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.Postgame;
import dev.postgame.library.Library;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.mapping.MappingChoice;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.draft.MappingDraft;
import dev.postgame.mapping.model.Mapping;
import dev.postgame.model.Problem;
import dev.postgame.report.Locations;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Form;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.SavedMappings;
import dev.postgame.serve.app.Task;
import dev.postgame.spi.ProblemLog;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drafts a mapping for an upload, tries it, and keeps it for every later import. */
public final class MappingRoutes {
  private final App app;
  private final SavedMappings saved;

  private MappingRoutes(App app) {
    this.app = app;
    this.saved = app.mappings();
  }

  public static void addTo(App app) {
    MappingRoutes routes = new MappingRoutes(app);

    app.screens().link("Mappings", "/mapping");
    app.routes().get("/mapping", routes::screen);
    app.routes().post("/app/mapping/draft", routes::draft);
    app.routes().post("/app/mapping/preview", routes::preview);
    app.routes().post("/app/mapping/save", routes::save);
    app.routes().post("/app/mapping/forget", routes::forget);
  }

  private void screen(Context request) throws IOException {
    String upload = request.queryParam("upload");
    String name = request.queryParam("saved");
    if (name != null) {
      SavedMappings.Saved chosen = savedAs(name);
      app.screens()
          .show(
              request,
              "Mapping",
              "tool/mapping",
              object("saved", name, "yaml", chosen.text(), "upload", uploadReadBy(chosen)));
    } else if (upload != null) {
      uploaded(upload);
      app.screens().show(request, "Mapping", "tool/mapping", object("upload", upload));
    } else {
      app.screens()
          .show(
              request,
              "Mappings",
              "tool/mappings",
              object(
                  "folder", app.folder().mappings().toString(),
                  "mappings", each(saved.all(), MappingRoutes::describe)));
    }
  }

  private static Object describe(SavedMappings.Saved each) {
    Mapping mapping = each.mapping();
    return object(
        "name", each.name(),
        "title", mapping == null ? null : mapping.title(),
        "mistake", Objects.toString(each.mistake(), null));
  }

  /** Returns the latest upload that gave a match of its game, to try changes on. */
  private @Nullable String uploadReadBy(SavedMappings.Saved chosen) throws IOException {
    Mapping mapping = chosen.mapping();
    Path uploads = app.folder().uploads();
    return app
        .library()
        .rows(
            "SELECT path FROM files JOIN matches USING (match_key) WHERE game = ? GROUP BY path ORDER BY max(files.rowid) DESC",
            mapping == null ? "" : mapping.game().text())
        .stream()
        .flatMap(row -> Library.fileAt(String.valueOf(row.get("path"))).stream())
        .filter(file -> file.startsWith(uploads))
        .map(file -> Locations.withSlashes(uploads.relativize(file)))
        .findFirst()
        .orElse(null);
  }

  private void draft(Context request) {
    Path upload = uploaded(Form.of(request).text("upload"));
    app.tasks().start(request, "Drafting a mapping", task -> draftFor(upload));
  }

  private Object draftFor(Path upload) throws IOException {
    ProblemLog problems = new ProblemLog();
    String game = MappingDraft.gameIdFor(upload, app.withSavedGames().games());
    MappingDraft draft =
        MappingDraft.of(List.of(upload), game, problems)
            .orElseThrow(
                () ->
                    Refusal.badRequest(
                        "no rows of JSON, CSV or Parquet could be read from "
                            + upload.getFileName()
                            + problems.problems().listed().stream()
                                .limit(1)
                                .map(problem -> ": " + problem.message())
                                .collect(Collectors.joining())));
    return object("yaml", draft.yaml());
  }

  private void preview(Context request) {
    Form form = Form.of(request);
    String yaml = requireNonNullElse(form.textOrNull("yaml"), "");
    Path upload = uploadIn(form);
    app.tasks()
        .start(
            request,
            "Trying the mapping",
            task -> MappingPreview.of(yaml, upload, app.postgame(), task));
  }

  /** The form's {@code saved} names the file that is being edited, and may be written over. */
  private void save(Context request) {
    Form form = Form.of(request);
    Mappings.Written mapping = new Mappings.Written("", MappingPreview.FILE, form.text("yaml"));
    Mappings.forNoLog(List.of(mapping)).applyTo(app.postgame());
    String edited = form.textOrNull("saved");
    String game = mapping.parse().game().text();
    if (saved.ofGame(game).filter(other -> !other.name().equals(edited)).isPresent()) {
      throw new Refusal(
          HttpStatus.CONFLICT,
          "another mapping is for the game " + game + "; give this one another id after game:");
    }
    Path upload = uploadIn(form);
    app.tasks()
        .start(
            request,
            "Saving the mapping",
            task ->
                upload == null
                    ? object("saved", saved.put(edited, mapping))
                    : saveAndImport(edited, mapping, upload, task));
  }

  private Object saveAndImport(
      @Nullable String edited, Mappings.Written mapping, Path upload, Task task)
      throws IOException {
    List<Path> paths = List.of(droppedWith(upload));
    Postgame postgame = app.imports().analyzerFor(paths);
    task.step("Trying it on the logs");
    Mappings chosen = MappingChoice.among(List.of(mapping), postgame, paths);
    if (chosen.isEmpty()) {
      throw Refusal.badRequest("the mapping gives no match yet, so it was not saved");
    }
    String name = saved.put(edited, mapping);
    ImportResult result = app.imports().read(chosen.applyTo(postgame), paths, task, report -> {});
    return object("saved", name, "counts", result.counts(), "page", app.site().freshIndex());
  }

  /** Returns the folder of all that came with an upload, which may be more of its kind. */
  private Path droppedWith(Path upload) throws IOException {
    Path uploads = app.folder().uploads();
    Path top = uploads.resolve(uploads.relativize(upload).getName(0));
    try (Stream<Path> files = Files.walk(top)) {
      return files.filter(Files::isRegularFile).count() > 1 ? top : upload;
    }
  }

  private void forget(Context request) throws IOException {
    Files.delete(savedAs(Form.of(request).text("saved")).file());
    Exchange.answer(request, object());
  }

  private SavedMappings.Saved savedAs(String name) {
    return saved
        .named(name)
        .orElseThrow(() -> Refusal.notFound("there is no mapping " + Problem.quote(name)));
  }

  private @Nullable Path uploadIn(Form form) {
    String upload = form.textOrNull("upload");
    return upload == null ? null : uploaded(upload);
  }

  private Path uploaded(String relative) {
    Path file = Exchange.within(app.folder().uploads(), relative);
    if (!Files.exists(file)) {
      throw Refusal.notFound("there is no upload " + Problem.quote(relative) + "; add it again");
    }
    return file;
  }
}
