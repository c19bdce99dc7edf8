package dev.postgame.serve.live;

import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.model.Report;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.LiveMatches;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.SitePages;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.function.IOConsumer;

/** The list of live matches, the page of each, the overlay, and the events that they follow. */
public final class LiveRoutes {
  /** Each counts among the requests that are answered at once, and must leave room for others. */
  static final int MOST_STREAMS = 48;

  /** Only a writing shows that a reader has gone. */
  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(2);

  private final App app;
  private final WatchedMatches watched;
  private final Semaphore streams = new Semaphore(MOST_STREAMS);

  private LiveRoutes(App app) throws IOException {
    this.app = app;
    this.watched = new WatchedMatches(app);
  }

  /** The token goes into the overlay's address, since a streaming program has no cookie. */
  public static void addTo(App app, String token) throws IOException {
    new LiveRoutes(app).add(token);
  }

  private void add(String token) throws IOException {
    Watches watches = watched.watches();
    app.listLive(watched);
    app.onStop(watched::close);
    app.onPaths(
        paths -> {
          try {
            watches.watch(paths, false);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    app.screens().link("Live", "/live");
    app.screens()
        .add("/live", "Live", "live/list", request -> object("overlay", "/overlay?token=" + token));
    app.screens().add("/overlay", "Overlay", "overlay/overlay", request -> object());
    app.routes().get("/live/{key}", this::page);
    app.routes().get("/app/live/events", this::events);
    app.routes().get("/app/live/matches/{key}", this::pageData);
    app.routes()
        .post(
            "/app/live/remember",
            request -> change(request, watch -> watches.remember(watch, true)));
    app.routes()
        .post(
            "/app/live/forget",
            request -> change(request, watch -> watches.remember(watch, false)));
    app.routes().post("/app/live/stop", request -> change(request, watches::stop));
    watches.resume();
  }

  private void change(Context request, IOConsumer<Watch> change) throws IOException {
    change.accept(watched.watches().named(Exchange.parameter(request, "path")));
    Exchange.answer(request, object());
  }

  private void page(Context request) throws IOException {
    String key = request.pathParam("key");
    LiveMatches.Current live = watched.find(key);
    if (live == null) {
      stored(key);
      request.redirect(SitePages.addressOf(watched.storedKeyOf(key)));
    } else {
      app.screens()
          .show(
              request,
              "report",
              out ->
                  app.screens()
                      .pages()
                      .ofSite(live.report().id(), "live/match", object("key", live.key()), out));
    }
  }

  /**
   * Answers with what the report's scripts take. Once the match has ended, that is the library's.
   */
  private void pageData(Context request) throws IOException {
    String key = request.pathParam("key");
    LiveMatches.Current live = watched.find(key);
    StringWriter json = new StringWriter();
    app.screens()
        .pages()
        .report(live == null ? stored(key) : live.report(), object(), app.folder().pages(), json);
    request.contentType(ContentType.JSON).result(json.toString().getBytes(UTF_8));
  }

  private Report stored(String key) throws IOException {
    Report report = app.library().report(watched.storedKeyOf(key), app.postgame());
    if (report == null) {
      throw Refusal.notFound(
          "this match is neither under way nor in the library. Its log may have shown it to be warm-up, or it was removed");
    }
    return report;
  }

  /** It writes on the request's own thread, so a slow reader holds up nobody and skips ahead. */
  private void events(Context request) throws IOException, InterruptedException {
    if (!streams.tryAcquire()) {
      throw new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE,
          "at most " + MOST_STREAMS + " pages can follow live matches at once");
    }
    try {
      OutputStream out =
          request.contentType("text/event-stream; charset=utf-8").res().getOutputStream();
      String sent = "";
      for (long edition = watched.await(-1, LONGEST_SILENCE);
          edition >= 0;
          edition = watched.await(edition, LONGEST_SILENCE)) {
        String now = Json.text(watched.describe());
        try {
          out.write(
              (now.equals(sent) ? ":\n\n" : "retry: 1000\ndata: " + now + "\n\n").getBytes(UTF_8));
          out.flush();
        } catch (IOException readerHasGone) {
          return;
        }
        sent = now;
      }
    } finally {
      streams.release();
    }
  }
}
