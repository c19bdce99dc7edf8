package dev.postgame.serve.intake;

import static dev.postgame.output.json.Json.object;

import dev.postgame.output.folder.AtomicFile;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Task;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** Takes logs into the library: those that are posted, and those in paths that the user opens. */
public final class Intake {
  private final App app;

  public Intake(App app) {
    this.app = app;
    app.screens().link("Add logs", "/");
    app.screens().add("/", "Add logs", "home/home", request -> object());
    app.routes().post("/api/import", this::post);
  }

  /** Starts to import what some paths hold, and has them watched. */
  public Task open(List<Path> paths) {
    List<Path> whole = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    app.announce(whole);
    return app.tasks()
        .start("Adding logs", task -> app.imports().read(whole, task, report -> {}).counts());
  }

  private void post(Context request) throws IOException, InterruptedException {
    Path file =
        Exchange.within(
            app.folder().uploads().resolve(UUID.randomUUID().toString()),
            Exchange.parameter(request, "name"));
    AtomicFile.write(file, request.bodyInputStream()::transferTo);
    Exchange.answer(
        request,
        app.tasks()
            .start(
                "Adding " + file.getFileName(),
                task -> app.imports().read(List.of(file), task, report -> {}).counts())
            .await());
  }
}
