package dev.postgame.output.text;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.output.CellFormatter;
import dev.postgame.report.NumberText;
import java.io.IOException;
import java.util.List;

/** Puts a {@link Table} on a page. */
public final class TableLayout {
  private TableLayout() {}

  /** Writes the first {@code most} rows with no heading. */
  public static void write(TextPage page, Table table, CellFormatter cells, int most)
      throws IOException {
    List<Row> rows = table.rows().subList(0, Math.min(most, table.rows().size()));
    List<Column> shown = CellFormatter.shown(table);
    if (shown.isEmpty()) {
      return;
    }
    boolean pairs =
        shown.size() > 2
            && shown.get(0).type() == Column.Type.PLAYER
            && !shown.get(1).type().isNumeric();
    page.table(
        shown.stream()
            .map(
                column ->
                    new TextPage.TextColumn(
                        CellFormatter.heading(column),
                        column.type().isNumeric(),
                        cells.column(column, rows)))
            .toList(),
        pairs ? 2 : 1);
  }

  /** Writes a table that has rows under its title, and says how to see those left out. */
  public static void section(TextPage page, Table table, CellFormatter cells, int most)
      throws IOException {
    if (table.rows().isEmpty()) {
      return;
    }
    page.heading(table.title());
    if (!table.description().isEmpty()) {
      page.aside(table.description());
    }
    write(page, table, cells, most);
    if (table.rows().size() > most) {
      page.aside(
          "... and "
              + NumberText.counted(table.rows().size() - (long) most, "more row", "more rows")
              + ": --table "
              + table.key()
              + " shows all.");
    }
  }
}
