package dev.postgame.output.html;

import dev.postgame.model.Arena;
import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Problems;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of the model that both pages show, as plain maps and lists. */
final class PageData {
  private PageData() {}

  /** Returns an object with these keys and values, in turn. */
  static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
    }
    return object;
  }

  static <T> List<?> each(List<T> items, Function<T, ?> change) {
    List<Object> changed = new ArrayList<>(items.size());
    for (T item : items) {
      changed.add(change.apply(item));
    }
    return changed;
  }

  /** Keeps five digits or so, which is more than a picture can show. */
  static @Nullable Double brief(@Nullable Double value) {
    if (value == null || Math.abs(value) < 1e-9 || value == Math.rint(value)) {
      return value;
    }
    double scale = 1;
    while (Math.abs(value) * scale < 10_000) {
      scale *= 10;
    }
    return Math.rint(value * scale) / scale;
  }

  static Object table(Table table, int mostRows) {
    List<Column> columns = table.knownColumns();
    List<Row> rows = table.rows().subList(0, Math.min(mostRows, table.rows().size()));
    return object(
        "key",
        table.key(),
        "title",
        table.title(),
        "description",
        table.description(),
        "rowCount",
        table.rows().size(),
        "columns",
        each(columns, PageData::column),
        "rows",
        each(rows, row -> each(columns, column -> cell(column, row))));
  }

  static Object points(List<Chart.Point> points) {
    return List.of(each(points, Chart.Point::t), each(points, point -> brief(point.value())));
  }

  static @Nullable Object arena(@Nullable Arena arena) {
    return arena == null
        ? null
        : object(
            "minX",
            arena.minX(),
            "minY",
            arena.minY(),
            "width",
            arena.width(),
            "height",
            arena.height(),
            "yUp",
            arena.yUp(),
            "markings",
            each(
                arena.markings(),
                marking ->
                    each(
                        marking.points(),
                        point -> Arrays.asList(brief(point.x()), brief(point.y())))));
  }

  static Object problems(Problems problems) {
    return object(
        "counts",
        problems.counts(),
        "listed",
        each(
            problems.listed(),
            problem ->
                object(
                    "file",
                    problem.file(),
                    "line",
                    problem.line(),
                    "severity",
                    problem.severity().key(),
                    "code",
                    problem.code(),
                    "message",
                    problem.message())));
  }

  private static Object column(Column column) {
    return object(
        "key",
        column.key(),
        "label",
        column.label(),
        "type",
        column.type().name().toLowerCase(Locale.ROOT),
        "numeric",
        column.type().isNumeric(),
        "unit",
        column.unit(),
        "definition",
        column.definition(),
        "primary",
        column.primary(),
        "addsUp",
        column.total() != Total.Simple.NONE,
        "numerator",
        column.total() instanceof Total.Ratio ratio ? ratio.numerator() : null);
  }

  private static @Nullable Object cell(Column column, Row row) {
    String link = column.type() == Column.Type.LINK ? row.text(column.key()) : null;
    if (link == null || link.matches("(?i)https?://.*")) {
      return row.get(column.key());
    }
    try {
      return Path.of(link).isAbsolute() ? Path.of(link).toUri().toString() : link;
    } catch (InvalidPathException notAPath) {
      return link;
    }
  }
}
