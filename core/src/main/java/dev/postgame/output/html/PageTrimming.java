package dev.postgame.output.html;

import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.report.NumberText;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts parts of the model down to what a page can show, so that it stays small. */
public final class PageTrimming {
  private PageTrimming() {}

  /** Keeps five digits or so, which is more than a picture can show. */
  public static double brief(double value) {
    if (Math.abs(value) < 1e-9 || value == Math.rint(value)) {
      return value;
    }
    double scale = 1;
    while (Math.abs(value) * scale < 10_000) {
      scale *= 10;
    }
    return Math.rint(value * scale) / scale;
  }

  static List<Chart.Point> points(List<Chart.Point> points) {
    return points.stream()
        .map(
            point ->
                point.value() == null ? point : new Chart.Point(point.t(), brief(point.value())))
        .toList();
  }

  /**
   * Keeps the columns that have a value and the first rows, and turns local links into addresses.
   */
  public static Table table(Table table, int mostRows) {
    List<Column> columns = table.knownColumns();
    List<Column> links =
        columns.stream().filter(column -> column.type() == Column.Type.LINK).toList();
    String cut =
        table.rows().size() <= mostRows
            ? ""
            : " This page has the first "
                + NumberText.rounded(mostRows, 0)
                + " of "
                + NumberText.counted(table.rows().size(), "row", "rows")
                + ".";
    return new Table(
        table.key(),
        table.title(),
        (table.description() + cut).strip(),
        columns,
        table.rows().stream()
            .limit(mostRows)
            .map(row -> links.isEmpty() ? row : withAddresses(row, links))
            .toList());
  }

  private static Row withAddresses(Row row, List<Column> links) {
    Row.Builder changed = row.toBuilder();
    links.forEach(column -> changed.set(column, address(row.text(column.key()))));
    return changed.build();
  }

  private static @Nullable String address(@Nullable String link) {
    if (link == null || link.matches("(?i)https?://.*")) {
      return link;
    }
    try {
      return Path.of(link).isAbsolute() ? Path.of(link).toUri().toString() : link;
    } catch (InvalidPathException notAPath) {
      return link;
    }
  }
}
