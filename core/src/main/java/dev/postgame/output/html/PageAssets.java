package dev.postgame.output.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Joins a page's scripts and styles, which are kept as small files, so that it can stand alone. */
final class PageAssets {
  private static final String UPLOT = "META-INF/resources/webjars/uplot/1.6.30/dist/";
  private static final Pattern IMPORT =
      Pattern.compile("(?m)^(?:import [^;]*? from |@import )\"\\./([\\w.-]+)\";\\n");
  private static final Pattern EXPORT =
      Pattern.compile("(?m)^export (?=(?:const|function) (\\w+))");

  private final Map<String, String> joined = new ConcurrentHashMap<>();

  /** Returns the script or style sheet, after all that it imports. */
  String joined(String name) {
    return joined.computeIfAbsent(
        name,
        unused -> {
          StringBuilder text = new StringBuilder();
          append(name, new HashSet<>(), text);
          return text.toString();
        });
  }

  String uplot(String name) {
    return joined.computeIfAbsent(
        name,
        unused -> text(PageAssets.class.getClassLoader().getResourceAsStream(UPLOT + name), name));
  }

  private static void append(String name, Set<String> done, StringBuilder text) {
    if (!done.add(name)) {
      return;
    }
    String source = text(PageAssets.class.getResourceAsStream(name), name);
    IMPORT.matcher(source).results().forEach(imported -> append(imported.group(1), done, text));
    String body = IMPORT.matcher(source).replaceAll("");
    text.append(name.endsWith(".js") ? scoped(body) : body);
  }

  /**
   * A page opened from a file cannot load modules, so each becomes a function that returns its
   * exports.
   */
  private static String scoped(String module) {
    String exports =
        EXPORT
            .matcher(module)
            .results()
            .map(export -> export.group(1))
            .collect(Collectors.joining(", ", "{", "}"));
    return "const "
        + exports
        + " = (() => {\n"
        + EXPORT.matcher(module).replaceAll("")
        + "return "
        + exports
        + ";\n})();\n";
  }

  private static String text(@Nullable InputStream resource, String name) {
    try (InputStream in = requireNonNull(resource, name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
