package dev.postgame.output.html;

import dev.postgame.model.Chart;
import dev.postgame.model.Column;
import dev.postgame.model.Table;
import dev.postgame.report.NumberText;
import java.util.List;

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
    String cut =
        table.rows().size() <= mostRows
            ? ""
            : " This page has the first "
                + NumberText.rounded(mostRows, 0)
                + " of "
                + NumberText.counted(table.rows().size(), "row", "rows")
                + ".";
    return FileLinks.absolute(
        new Table(
            table.key(),
            table.title(),
            (table.description() + cut).strip(),
            columns,
            table.rows().stream().limit(mostRows).toList()));
  }
}
