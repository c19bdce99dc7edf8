package dev.postgame.output.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import java.net.URLEncoder;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns the paths in a table's links into addresses. */
public final class FileLinks {
  /** Where a server gives the file that {@code ?path=} names. */
  public static final String ROUTE = "app/file";

  private FileLinks() {}

  /**
   * Leads from a page's folder, so that the links hold when it is moved together with the logs. A
   * page that is served has no folder, and its links lead to the server.
   */
  public static Table relative(Table table, @Nullable Path folder) {
    if (folder == null) {
      return changed(
          table, file -> "../../" + ROUTE + "?path=" + URLEncoder.encode(file.toString(), UTF_8));
    }
    Path from = folder.toAbsolutePath().normalize();
    return changed(table, file -> address(from, file));
  }

  static Table absolute(Table table) {
    return changed(table, file -> file.toUri().toString());
  }

  /** No relative way leads to another drive. */
  private static String address(Path from, Path file) {
    if (!Objects.equals(from.getRoot(), file.getRoot())) {
      return file.toUri().toString();
    }
    Path shared = from;
    StringBuilder up = new StringBuilder();
    while (!file.startsWith(shared)) {
      shared = requireNonNull(shared.getParent());
      up.append("../");
    }
    return (up.isEmpty() ? "./" : up) + shared.toUri().relativize(file.toUri()).getRawPath();
  }

  private static Table changed(Table table, Function<Path, String> address) {
    List<Column> links =
        table.columns().stream().filter(column -> column.type() == Column.Type.LINK).toList();
    return links.isEmpty()
        ? table
        : table.withRows(table.rows().stream().map(row -> changed(row, links, address)).toList());
  }

  private static Row changed(Row row, List<Column> links, Function<Path, String> address) {
    Row.Builder changed = row.toBuilder();
    links.forEach(column -> changed.set(column, changed(row.text(column.key()), address)));
    return changed.build();
  }

  private static @Nullable String changed(@Nullable String link, Function<Path, String> address) {
    try {
      return link != null && Path.of(link).isAbsolute() ? address.apply(Path.of(link)) : link;
    } catch (InvalidPathException notAPath) {
      return link;
    }
  }
}
