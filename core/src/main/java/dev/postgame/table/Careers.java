package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Report;
import dev.postgame.model.Row;
import dev.postgame.model.Table;
import dev.postgame.spi.Game;
import org.jspecify.annotations.Nullable;

/** Says who a row of a report's players or teams is from match to match. */
public final class Careers {
  /** A table that was read from a library's rows states the answer in this column. */
  public static final Column COLUMN =
      Column.of(PlacedColumn.CAREER, "Career", Column.Type.TEXT, "Who it is, as logged.");

  /** Where a correction gives another answer. */
  public static final Column CORRECTED =
      Column.of(
              "counts_as",
              "Counts as",
              Column.Type.TEXT,
              "The id that a correction totals it under.")
          .secondary();

  private Careers() {}

  /** Returns null for a row that cannot be known again. */
  public static @Nullable String of(Game game, Report report, Table table, Row row) {
    String corrected = row.text(CORRECTED.key());
    if (corrected != null) {
      return corrected;
    }
    return table.columns().contains(COLUMN)
        ? row.text(COLUMN.key())
        : game.career(report, table, row);
  }
}
