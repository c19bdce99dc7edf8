package dev.postgame.output.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.postgame.output.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A page's scripts and styles, which are kept as small files, in a form that lets it stand alone.
 */
public final class PageAssets {

  private static final String UPLOT = "META-INF/resources/webjars/uplot/1.6.30/dist/";
  private static final List<String> OWN_STYLES = List.of("site", "compare");
  private static final List<String> STYLES =
      List.of("theme", "controls", "layout", "glance", "story", "tables", "charts", "maps");

  /**
   * The modules by folder. A page has its own folder's and the common ones, and the index and a
   * profile have the site's.
   */
  private static final Map<String, List<String>> MODULES =
      Map.of(
          "common",
          List.of(
              "cells",
              "colours",
              "dom",
              "format",
              "frame",
              "heat",
              "heat-view",
              "links",
              "map-labels",
              "page",
              "problems",
              "stage",
              "table",
              "theme"),
          "compare",
          List.of("compare", "intervals", "map-changes"),
          "index",
          List.of("game", "head-to-head", "index", "search", "trends"),
          "profile",
          List.of("form", "ground", "heat", "overview", "profile"),
          "site",
          List.of("labels", "svg", "tables"),
          "report",
          List.of(
              "address",
              "bar-charts",
              "chance",
              "charts",
              "drill",
              "event-sheet",
              "glance",
              "heatmaps",
              "lane-marks",
              "lanes",
              "match",
              "match-tables",
              "moments",
              "playback",
              "plot",
              "report",
              "rounds",
              "scene",
              "state",
              "timeline",
              "tracks",
              "transport",
              "videos"));

  private final Map<String, String> made = new ConcurrentHashMap<>();

  static boolean isOfSite(String page) {
    return page.equals("index") || page.equals("profile");
  }

  public String styles(String page) {
    return made.computeIfAbsent(
        page + ".css",
        unused ->
            Stream.concat(
                    STYLES.stream(),
                    Stream.of(isOfSite(page) ? "site" : page).filter(OWN_STYLES::contains))
                .map(name -> own("style/" + name + ".css"))
                .collect(Collectors.joining()));
  }

  long checksum() {
    CRC32 sum = new CRC32();
    for (String page : List.of("report", "profile")) {
      sum.update((styles(page) + importMap(page)).getBytes(UTF_8));
    }
    return sum.getValue();
  }

  /**
   * A page that is opened from a file cannot load other files as modules, but can load {@code
   * data:} addresses.
   */
  String importMap(String page) {
    return made.computeIfAbsent(
        page,
        unused -> {
          Map<String, String> addresses = new LinkedHashMap<>();
          for (String folder :
              isOfSite(page) ? List.of("common", "site", page) : List.of("common", page)) {
            for (String module : requireNonNull(MODULES.get(folder))) {
              String name = folder + "/" + module + ".js";
              addresses.put(
                  name,
                  "data:text/javascript;base64,"
                      + Base64.getEncoder().encodeToString(own(name).getBytes(UTF_8)));
            }
          }
          return Json.text(Map.of("imports", addresses));
        });
  }

  public String uplot(String name) {
    return made.computeIfAbsent(
        name,
        unused -> text(PageAssets.class.getClassLoader().getResourceAsStream(UPLOT + name), name));
  }

  private static String own(String name) {
    return text(PageAssets.class.getResourceAsStream(name), name);
  }

  private static String text(@Nullable InputStream resource, String name) {
    try (InputStream in = requireNonNull(resource, name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
