package dev.postgame.serve.app;

import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.Postgame;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FolderStyle;
import dev.postgame.output.html.HtmlPages;
import dev.postgame.output.json.Json;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** Answers with a page under the app's bar. Every page is a module's {@code mount(root, data)}. */
public final class Screens {
  /** Gives a screen's data. */
  public interface Content {
    Map<String, @Nullable Object> of(Context request) throws IOException;
  }

  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Postgame</title>
      <link rel="icon" href="%s">
      <link rel="stylesheet" href="%s">
      <script defer src="%s"></script>
      <script type="module" src="%s"></script>
      </head>
      <body>
      <noscript>Postgame needs JavaScript.</noscript>
      <script id="app" type="application/json">%s</script>
      <script id="page" type="application/json">""";
  private static final byte[] TAIL = "</script>\n</body>\n</html>\n".getBytes(UTF_8);

  private final Assets assets = new Assets();
  private final HtmlPages pages = FolderStyle.forServer(Postgame.version()).pages();
  private final List<List<String>> links = new CopyOnWriteArrayList<>();
  private final RoutesConfig routes;

  Screens(RoutesConfig routes) {
    this.routes = routes;
    routes.get("/assets/{start}/<name>", assets::serve);
  }

  /** Adds a link to the bar, after those that it has. */
  public void link(String text, String address) {
    links.add(List.of(text, address));
  }

  /**
   * Adds a screen.
   *
   * @param module as {@code folder/name}, under {@code dev/postgame/serve} in the resources. The
   *     screen gets that folder's {@code folder.css} too
   */
  public void add(String route, String title, String module, Content content) {
    routes.get(route, request -> show(request, title, module, content.of(request)));
  }

  public void show(Context request, String title, String module, Map<String, @Nullable Object> data)
      throws IOException {
    show(
        request,
        module.split("/")[0],
        out -> pages.ofSite(title, module, new LinkedHashMap<>(data), out));
  }

  /** Shows what one of {@link #pages} writes, with the styles of a folder of modules. */
  public void show(Context request, String folder, AtomicFile.TextContent page) throws IOException {
    StringWriter text = new StringWriter();
    page.writeTo(text);
    send(request, folder, null, out -> out.write(text.toString().getBytes(UTF_8)));
  }

  /** Writes a report, a comparison or any other page as the JSON {@code {title, page, data}}. */
  public HtmlPages pages() {
    return pages;
  }

  /** The edition is that of the site's pages, if this is one of them. */
  public void send(Context request, String folder, @Nullable Long edition, AtomicFile.Content page)
      throws IOException {
    OutputStream out = request.contentType("text/html; charset=utf-8").outputStream();
    out.write(
        HEAD.formatted(
                assets.address("app/icon.svg"),
                assets.stylesOf(folder),
                assets.address("uplot/uplot.js"),
                assets.address("app/start.js"),
                Json.text(object("links", links, "edition", edition)))
            .getBytes(UTF_8));
    page.writeTo(out);
    out.write(TAIL);
  }
}
