package dev.postgame.serve.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.postgame.output.html.PageAssets;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Serves the scripts and styles of the pages, which {@code site} embeds, and the app's own. Their
 * addresses change with each start, so a browser asks for each once.
 */
final class Assets {
  private static final List<String> FOLDERS =
      List.of("/dev/postgame/serve/", "/dev/postgame/output/html/");

  /** Whose styles a folder's modules start from, if not the index's. */
  private static final Map<String, String> PAGE_STYLES =
      Map.of("report", "report", "compare", "compare", "tool", "compare");

  /** Each has a style sheet in {@code tool}, beside the one that they share. */
  private static final List<String> TOOL_SCREENS =
      List.of("compare", "corrections", "mapping", "sql");

  private static final Pattern NAME = Pattern.compile("[a-z-]+/[a-z-]+\\.(js|css|svg)");

  /** A module names another as {@code folder/name.js}, which would need an inline import map. */
  private static final Pattern IMPORT = Pattern.compile("(?<=from \")(?=[a-z-]+/[a-z-]+\\.js\";)");

  private final String top = "/assets/" + Long.toString(System.currentTimeMillis(), 36) + "/";
  private final PageAssets ofPages = new PageAssets();
  private final Map<String, byte[]> loaded = new ConcurrentHashMap<>();

  String address(String name) {
    return top + name;
  }

  /** Returns the address of the styles for the modules in a folder. */
  String stylesOf(String folder) {
    return address("styles/" + folder + ".css");
  }

  void serve(Context request) {
    String name = request.pathParam("name");
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      throw missing();
    }
    request
        .result(loaded.computeIfAbsent(name, unused -> text(name).getBytes(UTF_8)))
        .contentType(requireNonNull(ContentType.mimeTypeByExtension(parts.group(1))))
        .header("Cache-Control", "private, max-age=31536000, immutable");
  }

  private String text(String name) {
    if (name.equals("uplot/uplot.js")) {
      return ofPages.uplot("uPlot.iife.min.js");
    }
    if (name.startsWith("styles/")) {
      String folder = name.substring("styles/".length(), name.indexOf('.'));
      return styles(folder);
    }
    return IMPORT.matcher(resource(name).orElseThrow(Assets::missing)).replaceAll("../");
  }

  private String styles(String folder) {
    Set<String> sheets = new LinkedHashSet<>(List.of("app/app", folder + "/" + folder));
    if (folder.equals("tool")) {
      TOOL_SCREENS.forEach(screen -> sheets.add("tool/" + screen));
    }
    return ofPages.uplot("uPlot.min.css")
        + ofPages.styles(PAGE_STYLES.getOrDefault(folder, "index"))
        + sheets.stream().flatMap(sheet -> resource(sheet + ".css").stream()).collect(joining());
  }

  private static Optional<String> resource(String name) {
    for (String folder : FOLDERS) {
      try (InputStream in = Assets.class.getResourceAsStream(folder + name)) {
        if (in != null) {
          return Optional.of(new String(in.readAllBytes(), UTF_8));
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Optional.empty();
  }

  private static Refusal missing() {
    return Refusal.notFound("there is no such script or style");
  }
}
