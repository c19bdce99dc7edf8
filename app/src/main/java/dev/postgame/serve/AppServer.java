package dev.postgame.serve;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNullElse;

import dev.postgame.Postgame;
import dev.postgame.library.SharedLibrary;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.Task;
import dev.postgame.serve.browse.MatchRoutes;
import dev.postgame.serve.browse.SiteRoutes;
import dev.postgame.serve.browse.VideoRoutes;
import dev.postgame.serve.folder.AppFolder;
import dev.postgame.serve.intake.Intake;
import dev.postgame.serve.live.LiveRoutes;
import dev.postgame.serve.mapping.MappingRoutes;
import dev.postgame.serve.tool.ToolRoutes;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.router.Endpoint;
import io.javalin.util.JavalinException;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.eclipse.jetty.ee10.servlet.FilterHolder;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** The app on one library, from its start until it is told to quit. */
public final class AppServer implements AutoCloseable {
  /**
   * Where it listens, and for whom.
   *
   * @param host null for this computer alone
   * @param port null for the usual one, or any if that is taken
   */
  public record Access(@Nullable String host, @Nullable Integer port, String token) {}

  public static final int USUAL_PORT = 7678;
  private static final int SECRET_BYTES = 16;
  private static final String LOOPBACK = "127.0.0.1";

  /** Jetty's own, and those that refuse requests past the limit. */
  private static final int SPARE_THREADS = 32;

  private final Access access;
  private final SharedLibrary library;
  private final Javalin javalin;
  private final App app;
  private final Intake intake;
  private final CountDownLatch quit = new CountDownLatch(1);
  private final String ownerKey = newSecret();
  private boolean closed;

  /** Starts it. The log takes lines for whoever did so. */
  public AppServer(AppFolder folder, Postgame postgame, Access access, Consumer<String> log)
      throws IOException {
    this.access = access;
    library = new SharedLibrary(folder.library());
    javalin = Javalin.create(config -> configure(config, access));
    app = new App(folder, library, postgame, javalin.unsafe.routes, log);

    // The bar's links come in this order.
    intake = new Intake(app);
    SiteRoutes.addTo(app);
    MatchRoutes.addTo(app);
    VideoRoutes.addTo(app);
    LiveRoutes.addTo(app, access.token());

    ToolRoutes.addTo(app);
    MappingRoutes.addTo(app);
    OwnerRoutes.addTo(app, intake, ownerKey);
    addOwnRoutes();
    try {
      javalin.start();
    } catch (JavalinException e) {
      close();
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new BindException(
          "the app cannot listen at "
              + javalin.unsafe.jetty.host
              + ", port "
              + javalin.unsafe.jetty.port
              + ": "
              + requireNonNullElse(cause.getMessage(), "there is no such address"));
    }
  }

  private static void configure(JavalinConfig config, Access access) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.startup.startupWatcherEnabled = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.http.prefer405over404 = true;
    config.jetty.host = requireNonNullElse(access.host(), LOOPBACK);
    config.jetty.port =
        access.port() != null ? access.port() : isFree(config.jetty.host) ? USUAL_PORT : 0;
    config.jetty.threadPool = new QueuedThreadPool(AccessFilter.MOST_REQUESTS + SPARE_THREADS);
    FilterHolder filter = new FilterHolder(new AccessFilter(access.token(), access.host()));
    filter.setAsyncSupported(true);
    config.jetty.modifyServletContextHandler(
        handler -> handler.addFilter(filter, "/*", EnumSet.of(DispatcherType.REQUEST)));
  }

  private static boolean isFree(String host) {
    try (ServerSocket unused = new ServerSocket(USUAL_PORT, 1, InetAddress.getByName(host))) {
      return true;
    } catch (IOException taken) {
      return false;
    }
  }

  private void addOwnRoutes() {
    RoutesConfig routes = app.routes();
    routes.get(
        "/app/status",
        request ->
            Exchange.answer(
                request,
                object(
                    "tasks",
                    Json.each(app.tasks().running(), Task::describe),
                    "behind",
                    app.site().areBehind(),
                    "matches_done",
                    app.site().matchesDone(),
                    "edition",
                    app.site().edition(),
                    "failure",
                    app.site().failure())));
    routes.post(
        "/app/quit",
        request -> {
          request.contentType(ContentType.JSON).res().getOutputStream().print("{}");
          request.res().getOutputStream().close();
          quit.countDown();
        });
    javalin.unsafe.router.javaLangErrorHandler(
        (response, error) -> response.setStatus(app.explain(error).status().getCode()));
    routes.exception(Exception.class, (failure, request) -> answer(app.explain(failure), request));
    routes.exception(
        HttpResponseException.class,
        (failure, request) ->
            answer(
                failure.getStatus() == HttpStatus.NOT_FOUND.getCode()
                    ? Refusal.notFound("there is nothing at this address")
                    : Refusal.of(failure),
                request));
  }

  private void answer(Refusal refusal, Context request) {
    request.status(refusal.status());
    if (!wantsPage(request.req())) {
      Exchange.answer(request, object("error", refusal.getMessage()));
      return;
    }
    try {
      app.screens()
          .show(
              request,
              refusal.status().getMessage(),
              "app/failure",
              object("status", refusal.status().getCode(), "message", refusal.getMessage()));
    } catch (IOException readerHasGone) {
      // There is nobody left to tell.
    }
  }

  static boolean wantsPage(HttpServletRequest request) {
    return String.valueOf(request.getHeader("Accept")).startsWith("text/html");
  }

  /** Returns the address for a browser on this computer, with the token. */
  public URI address() {
    String host = requireNonNullElse(access.host(), LOOPBACK);
    String name =
        host.equals("0.0.0.0") || host.equals("::")
            ? LOOPBACK
            : host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    return URI.create("http://" + name + ":" + javalin.port() + "/?token=" + access.token());
  }

  /** Returns the key for {@link RunningApp}. */
  public String ownerKey() {
    return ownerKey;
  }

  public static String newSecret() {
    byte[] random = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(random);
    return HexFormat.of().formatHex(random);
  }

  List<Endpoint> endpoints() {
    return javalin.unsafe.internalRouter.allHttpHandlers().stream()
        .map(parsed -> parsed.endpoint)
        .toList();
  }

  public App app() {
    return app;
  }

  /** Starts to import what some paths hold, and has them watched. */
  public Task open(List<Path> paths) {
    return intake.open(paths);
  }

  /** Waits until a page asks it to quit. */
  public void awaitQuit() throws InterruptedException {
    quit.await();
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      app.close();
      javalin.stop();
      library.close();
      quit.countDown();
    }
  }
}
