package dev.postgame.serve.browse;

import static dev.postgame.output.json.Json.object;
import static java.util.Objects.requireNonNull;

import com.github.luben.zstd.RecyclingBufferPool;
import com.github.luben.zstd.ZstdInputStream;
import dev.postgame.model.Report;
import dev.postgame.output.json.Json;
import dev.postgame.serve.app.App;
import dev.postgame.serve.app.Exchange;
import dev.postgame.serve.app.Refusal;
import dev.postgame.serve.app.SitePages;
import dev.postgame.site.page.Addresses;
import dev.postgame.site.page.ReportLinks;
import dev.postgame.summary.AbsentGame;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the site's pages and pictures, laid out as {@code site} writes them. */
public final class SiteRoutes {
  private static final Pattern REPORT = Pattern.compile("(\\w+)/report\\.html");
  private static final Pattern PICTURE = Pattern.compile(".*\\.(png|jpg)");

  private final App app;

  private SiteRoutes(App app) {
    this.app = app;
  }

  public static void addTo(App app) {
    app.screens().link("Matches", SitePages.INDEX);
    app.routes().get("/site/<address>", new SiteRoutes(app)::serve);
  }

  private void serve(Context request) throws IOException {
    String address = request.pathParam("address");
    Path file = Exchange.within(app.folder().pages(), address);
    Matcher picture = PICTURE.matcher(address);
    if (!picture.matches() && !address.endsWith(".html")) {
      throw Refusal.notFound("there is nothing at this address");
    }
    // Asked first, so that a page never seems newer than it is.
    boolean behind = app.site().areBehind();
    long edition = app.site().edition();
    if (behind && edition < Exchange.number(request, "edition", 0, Long.MAX_VALUE)) {
      showMissing(request, address, behind, edition);
      return;
    }
    byte[] content;
    try {
      content = Files.readAllBytes(file);
    } catch (FileSystemException missing) {
      showMissing(request, address, behind, edition);
      return;
    }
    if (picture.matches()) {
      request
          .contentType(requireNonNull(ContentType.mimeTypeByExtension(picture.group(1))))
          .result(content);
      return;
    }
    String folder = REPORT.matcher(address).matches() ? "report" : "index";
    try (InputStream page =
        new ZstdInputStream(new ByteArrayInputStream(content), RecyclingBufferPool.INSTANCE)) {
      app.screens().send(request, folder, edition, page::transferTo);
    }
  }

  /** A report that the site lacks so far is made from the library. Any other page must wait. */
  private void showMissing(Context request, String address, boolean behind, long edition)
      throws IOException {
    Matcher ofMatch = REPORT.matcher(address);
    if (ofMatch.matches()) {
      String key = ofMatch.group(1);
      Report report = app.report(key);
      Object links =
          ReportLinks.of(
              report, AbsentGame.unlessAmong(app.postgame().games(), report.game()), key);
      app.screens()
          .show(
              request,
              "report",
              out ->
                  app.screens()
                      .pages()
                      .report(report, links, app.folder().pages().resolve(key), out));
    } else if (address.equals(Addresses.INDEX) || (behind && address.endsWith(".html"))) {
      String failure = app.site().failure();
      if (!behind && failure != null) {
        throw new Refusal(
            HttpStatus.SERVICE_UNAVAILABLE, "the pages could not be made: " + failure);
      }
      Object page =
          object(
              "title",
              "Matches",
              "page",
              "app/no-page",
              "data",
              object("behind", behind, "edition", edition, "matches", app.stored().get().size()));
      app.screens().send(request, "app", edition, out -> out.write(Json.utf8(page)));
    } else {
      throw Refusal.notFound(
          "the library has no such page. Its matches may have been removed or corrected");
    }
  }
}
