package dev.postgame.serve.intake;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.library.importing.ImportResult;
import dev.postgame.model.Severity;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import dev.postgame.spi.Game;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes logs into the library: those that are dropped or posted, and those in paths. */
public final class Intake {
  private static final int UPLOADS_LISTED = 8;

  private final App app;
  private final Uploads uploads;

  /** The first screen shows it, even if it ended before the browser had opened. */
  private volatile @Nullable Task latest;

  public Intake(App app) throws IOException {
    this.app = app;
    this.uploads = new Uploads(app.folder());
    app.screens().link("Add logs", "/");
    app.screens().add("/", "Add logs", "home/home", request -> firstScreen());
    RoutesConfig routes = app.routes();
    routes.post("/api/import", this::post);
    routes.get(
        "/app/uploads", request -> Exchange.answer(request, uploads.describe(UPLOADS_LISTED)));
    routes.post("/app/uploads", request -> Exchange.answer(request, object("id", uploads.begin())));
    routes.put("/app/uploads/{id}", this::receive);
    routes.delete(
        "/app/uploads/{id}",
        request -> {
          uploads.delete(request.pathParam("id"));
          Exchange.answer(request, object());
        });
    starts(
        "/app/uploads/{id}/read",
        request -> read("Adding your files", List.of(uploads.keep(request.pathParam("id")))));
    starts(
        "/app/all-uploads/read",
        request -> read("Reading all uploads again", List.of(uploads.top())));
    routes.delete(
        "/app/outcomes",
        request -> {
          latest = null;
          Exchange.answer(request, object());
        });
    starts("/app/examples", request -> addExamples());
    starts("/app/log-folders", this::openFound);
  }

  private interface Starter {
    Task start(Context request) throws IOException;
  }

  private void starts(String route, Starter starter) {
    app.routes()
        .post(route, request -> Exchange.answer(request, starter.start(request).describe()));
  }

  /** Starts to import what some paths hold, and has them watched. */
  public Task open(List<Path> paths) {
    app.announce(absolute(paths));
    return add(paths);
  }

  /** Starts to import what some paths hold. */
  public Task add(List<Path> paths) {
    Path first = absolute(paths).get(0);
    return read(
        "Adding "
            + requireNonNullElse(first.getFileName(), first)
            + (paths.size() > 1 ? " and more" : ""),
        absolute(paths));
  }

  private static List<Path> absolute(List<Path> paths) {
    return paths.stream().map(path -> path.toAbsolutePath().normalize()).distinct().toList();
  }

  private Task read(String title, List<Path> paths) {
    Task started =
        app.tasks()
            .start(
                title,
                task -> {
                  FileOutcomes outcomes = new FileOutcomes(app, paths);
                  return outcomes.describe(app.imports().read(paths, task, outcomes::add));
                });
    latest = started;
    return started;
  }

  private Map<String, @Nullable Object> firstScreen() throws IOException {
    Task shown = latest;
    return object(
        "examples", LogSources.examples().isPresent(),
        "folders",
            Json.each(
                LogSources.onThisComputer(app.postgame()),
                found -> object("game", found.game(), "path", found.folder())),
        "games", app.postgame().games().stream().collect(Collectors.toMap(Game::id, Game::title)),
        "most_bytes", Uploads.MOST_BYTES,
        "library", app.folder().library(),
        "tasks",
            Stream.concat(Stream.ofNullable(shown), app.tasks().running().stream())
                .distinct()
                .map(Task::describe)
                .toList());
  }

  /** As an upload, their telemetry can be tried in the mapping editor. */
  private Task addExamples() throws IOException {
    Path examples =
        LogSources.examples()
            .orElseThrow(() -> Refusal.notFound("the examples are not beside the program"));
    return read("Adding the examples", List.of(uploads.keepCopy(examples, "examples")));
  }

  /** A page can open no path but those that it was offered. */
  private Task openFound(Context request) throws IOException {
    String wanted = Exchange.parameter(request, "path");
    Path found =
        LogSources.onThisComputer(app.postgame()).stream()
            .map(LogSources.Found::folder)
            .filter(folder -> folder.toString().equals(wanted))
            .findFirst()
            .orElseThrow(
                () -> Refusal.notFound("that is not a game's folder of logs on this computer"));
    Task task = open(List.of(found));
    app.live().watchAtEveryStart(absolute(List.of(found)).get(0));
    return task;
  }

  private void receive(Context request) throws IOException {
    uploads.receive(request.pathParam("id"), Exchange.parameter(request, "name"), request);
    Exchange.answer(request, object());
  }

  /** It answers only after the commit, so success means stored. */
  private void post(Context request) throws IOException, InterruptedException {
    Path file = uploads.keepAlone(Exchange.parameter(request, "name"), request);
    List<String> errors = new CopyOnWriteArrayList<>();
    Task task =
        app.tasks()
            .start(
                "Adding " + file.getFileName(),
                running -> {
                  ImportResult result = app.imports().read(List.of(file), running, report -> {});
                  result.problems().listed().stream()
                      .filter(problem -> problem.severity() == Severity.ERROR)
                      .forEach(problem -> errors.add(problem.toString()));
                  Map<String, Object> answer = new LinkedHashMap<>(result.counts());
                  if (!errors.isEmpty()) {
                    answer.put("error", String.join("\n", errors));
                  }
                  return answer;
                });
    Exchange.answer(request, task.await());
    request.status(errors.isEmpty() ? HttpStatus.OK : HttpStatus.UNPROCESSABLE_CONTENT);
  }
}
