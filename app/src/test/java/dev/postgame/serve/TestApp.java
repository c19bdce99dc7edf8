package dev.postgame.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.postgame.Cli;
import dev.postgame.Postgame;
import dev.postgame.library.store.Sql;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.App;
import dev.postgame.serve.folder.AppFolder;
import dev.postgame.serve.folder.AppLock;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The real app on a temporary library, for all the tests of a class. Register it as static. */
public final class TestApp implements BeforeAllCallback, AfterAllCallback {
  /** What a request gave. */
  public record Answer(int status, String text, HttpHeaders headers) {
    public JsonNode json() {
      return new Cli(status, text, "").json();
    }

    /** Returns the JSON of a request that must have succeeded. */
    public JsonNode ok() {
      assertThat(status).as(text).isEqualTo(200);
      return json();
    }

    /** Returns what a page hands to its module's {@code mount}. */
    public JsonNode pageData() {
      assertThat(status).as(text).isEqualTo(200);
      String start = "<script id=\"page\" type=\"application/json\">";
      return new Cli(
              0,
              text.substring(text.indexOf(start) + start.length(), text.lastIndexOf("</script>")),
              "")
          .json()
          .get("data");
    }
  }

  public static final String TOKEN = "token-of-the-tests";
  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  private final List<String> logged = new CopyOnWriteArrayList<>();
  private Path folder;
  private AppServer server;
  private AppLock lock;

  @Override
  public void beforeAll(ExtensionContext context) throws IOException {
    folder = Files.createTempDirectory("postgame-app").toRealPath();
    start();
  }

  /** Fails if the app logged a bug. */
  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    stop();
    PathUtils.deleteDirectory(folder);
    assertThat(logged).as(String.join("\n", logged)).noneMatch(line -> line.startsWith("\tat "));
  }

  /** Stops it, and starts it again on the same library. */
  public void restart() throws IOException {
    stop();
    start();
  }

  private void start() throws IOException {
    server =
        new AppServer(
            AppFolder.of(folder.resolve("test.duckdb")),
            Postgame.create(),
            new AppServer.Access(null, 0, TOKEN),
            logged::add);
    lock = AppLock.take(app().folder());
    lock.publish(server.address(), server.ownerKey());
  }

  private void stop() throws IOException {
    server.close();
    lock.close();
  }

  public AppServer server() {
    return server;
  }

  public App app() {
    return server.app();
  }

  /** Returns each route as its method and path. */
  public List<String> routes() {
    return server.endpoints().stream().map(route -> route.method + " " + route.path).toList();
  }

  /** Returns a new folder for a test's own files. */
  public Path scratch() throws IOException {
    return Files.createTempDirectory(folder, "scratch");
  }

  /** Returns a route's address with the token, for a browser. */
  public String address(String route) {
    return server
        .address()
        .resolve(route + (route.contains("?") ? "&" : "?") + "token=" + TOKEN)
        .toString();
  }

  /** Imports and watches paths, as {@code serve PATH} does, and waits for their pages. */
  public void open(Path... paths) throws InterruptedException {
    server.open(List.of(paths)).await();
    app().site().await();
  }

  public Answer get(String route) {
    return send("GET", route, new byte[0]);
  }

  /** Posts bytes as they are, and anything else as JSON. */
  public Answer post(String route, Object body) {
    return send("POST", route, body instanceof byte[] bytes ? bytes : Json.utf8(body));
  }

  public Answer send(String method, String route, byte[] body) {
    return send(
        HttpRequest.newBuilder(server.address().resolve(route))
            .header("Authorization", "Bearer " + TOKEN)
            .method(method, HttpRequest.BodyPublishers.ofByteArray(body)));
  }

  public static Answer send(HttpRequest.Builder request) {
    try {
      HttpResponse<String> response =
          HTTP.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
      return new Answer(response.statusCode(), response.body(), response.headers());
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** Waits for the end of the task that a route started, and returns it. */
  public JsonNode ended(Answer started) {
    String route = "/app/tasks/" + started.ok().get("id").asText();
    await("the task's end", () -> !get(route).ok().get("state").asText().equals("running"));
    return get(route).ok();
  }

  /** Posts to a route that starts a task, and returns the result that this must give. */
  public JsonNode result(String route, Object body) {
    JsonNode task = ended(post(route, body));
    assertThat(task.get("state").asText()).as("%s", task).isEqualTo("done");
    return task.get("result");
  }

  /** Likewise, but returns why the route refused or its task failed, as one of them must. */
  public String failure(String route, Object body) {
    Answer answer = post(route, body);
    JsonNode error = (answer.status() == 200 ? ended(answer) : answer.json()).get("error");
    assertThat(error.isTextual()).as("a failure of %s", body).isTrue();
    return error.asText();
  }

  /** Returns the first column of a query's rows. */
  public List<String> column(String sql) throws IOException {
    return app().library().reading(db -> Sql.strings(db, sql));
  }

  /** Waits until something holds. */
  public static void await(String what, BooleanSupplier holds) {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!holds.getAsBoolean()) {
      assertThat(System.nanoTime() - end).as("waiting for " + what).isNegative();
      LockSupport.parkNanos(Duration.ofMillis(25).toNanos());
    }
  }
}
