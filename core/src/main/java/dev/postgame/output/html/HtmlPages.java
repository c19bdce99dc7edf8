package dev.postgame.output.html;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import dev.postgame.model.Report;
import dev.postgame.output.json.Json;
import dev.postgame.output.png.MapPictures;
import dev.postgame.output.png.PictureStyle;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes the pages. Users' text reaches them only as JSON data, which their scripts set as text.
 */
public final class HtmlPages {

  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src %s">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="generator" content="Postgame">
      <link rel="icon" href="data:,">
      """;

  private final PictureStyle style;
  private final MapPictures maps;
  private final boolean served;
  private final PageAssets assets = new PageAssets();

  public HtmlPages(PictureStyle style, MapPictures maps) {
    this(style, maps, false);
  }

  /**
   * A page that is to be served is only the JSON object {@code {title, page, data}}, which has no
   * angle bracket. The server puts it into a document that loads the scripts by address.
   */
  public HtmlPages(PictureStyle style, MapPictures maps, boolean served) {
    this.style = style;
    this.maps = maps;
    this.served = served;
  }

  /** The links lead to the site's other pages, and the folder is the page's own. */
  public void report(Report report, Object links, Path folder, Writer out) throws IOException {
    Map<String, @Nullable Object> data = ReportData.of(report, served ? null : folder);
    Object picture =
        GroundData.embedded(maps, report.map(), report.arena(), report.visuals().heatmaps());
    data.put("ground", picture != null ? picture : WalkedGroundData.of(report));
    data.put("links", links);
    write(report.id(), "report", data, report.durationMs() != null, out);
  }

  /**
   * Writes the page {@code index} or {@code profile}. These may show pictures that lie beside them.
   */
  public void ofSite(String title, String page, Map<String, @Nullable Object> data, Writer out)
      throws IOException {
    write(title, page, data, false, out);
  }

  /** Returns a number that changes with the scripts and styles. */
  public long scriptsChecksum() {
    return assets.checksum();
  }

  public void comparison(String title, Map<String, @Nullable Object> data, Writer out)
      throws IOException {
    write(title, "compare", data, false, out);
  }

  private void write(
      String title, String page, Map<String, @Nullable Object> data, boolean withCharts, Writer out)
      throws IOException {
    data.put("colours", Arrays.stream(style.colourMap().colours()).boxed().toList());
    data.put(
        "blur",
        Json.object("presence", style.blurShare("presence"), "others", style.blurShare("")));

    if (served) {
      writeData(Json.object("title", title, "page", page, "data", data), out);
      return;
    }
    out.write(HEAD.formatted(PageAssets.isOfSite(page) ? "data: file: 'self'" : "data:"));
    out.write(
        "<title>"
            + title.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
            + " \u00b7 Postgame</title>\n<style>\n");
    out.write(withCharts ? assets.uplot("uPlot.min.css") : "");
    out.write(assets.styles(page));
    out.write(
        "</style>\n</head>\n<body>\n<noscript>This page needs JavaScript. Save it, and open it in a browser.</noscript>\n");
    out.write("<script id=\"data\" type=\"application/json\">");
    writeData(data, out);
    out.write("</script>\n<script>\n");
    out.write(withCharts ? assets.uplot("uPlot.iife.min.js") : "");
    out.write("</script>\n<script type=\"importmap\">" + assets.importMap(page));
    out.write(
        "</script>\n<script type=\"module\">\nimport { mount } from \""
            + page
            + "/"
            + page
            + ".js\";\n");
    out.write("mount(document.body, JSON.parse(document.getElementById(\"data\").textContent));\n");
    out.write("</script>\n</body>\n</html>\n");
  }

  private static void writeData(Object data, Writer out) throws IOException {
    try (JsonGenerator json = Json.compact(out).setCharacterEscapes(new NoMarkup())) {
      Json.value(json, data);
    }
  }

  /** Escapes angle brackets in strings, so that no text can end the element that holds the data. */
  private static final class NoMarkup extends CharacterEscapes {
    private static final long serialVersionUID = 1;

    @Override
    public int[] getEscapeCodesForAscii() {
      int[] codes = standardAsciiEscapesForJSON();
      codes['<'] = ESCAPE_STANDARD;
      codes['>'] = ESCAPE_STANDARD;
      return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
      return null;
    }
  }
}
