package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Total;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Adds up rows, each column in its own way, in Java or in {@link #sql SQL}. A column in which no
 * row has a value stays unknown.
 */
public final class RowTotal {
  private final Map<String, Double> totals = new HashMap<>();

  /** Returns a row with the totals of the rows given. */
  public static Row.Builder of(List<Column> columns, List<Row> rows) {
    RowTotal total = new RowTotal();
    rows.forEach(row -> total.add(columns, row));
    return total.row(columns);
  }

  /** Returns the row with each ratio column worked out from its other columns. */
  public static Row.Builder withRatios(List<Column> columns, Row.Builder row) {
    Row parts = row.build();
    for (Column column : columns) {
      if (column.total() instanceof Total.Ratio ratio) {
        row.set(
            column,
            quotient(
                parts.number(ratio.numerator()),
                parts.number(ratio.denominator()),
                ratio.factor()));
      }
    }
    return row;
  }

  public void add(List<Column> columns, Row row) {
    for (Column column : columns) {
      Double value = row.number(column.key());
      if (column.total() instanceof Total.Ratio ratio) {
        addToRatio(column.key(), row.number(ratio.numerator()), row.number(ratio.denominator()));
      } else if (value != null && column.total() instanceof Total.Simple way) {
        switch (way) {
          case SUM -> totals.merge(column.key(), value, Double::sum);
          case MAX -> totals.merge(column.key(), value, Math::max);
          case MIN -> totals.merge(column.key(), value, Math::min);
          case NONE -> {}
        }
      }
    }
  }

  /**
   * Returns the SQL that gives the same total as {@link #add}, or null for none. {@code stored}
   * gives each key's stored name.
   */
  static @Nullable String sql(Column column, UnaryOperator<String> stored) {
    if (!column.type().isNumeric() || column.total() == Total.Simple.NONE) {
      return null;
    }
    UnaryOperator<String> quoted = key -> '"' + stored.apply(key) + '"';
    if (column.total() instanceof Total.Ratio ratio) {
      String above = quoted.apply(ratio.numerator());
      String below = quoted.apply(ratio.denominator());
      return ratio.factor()
          + " * sum("
          + above
          + ") FILTER ("
          + below
          + " IS NOT NULL) / nullif(sum("
          + below
          + ") FILTER ("
          + above
          + " IS NOT NULL), 0)";
    }
    return column.total().toString().toLowerCase(Locale.ROOT)
        + "("
        + quoted.apply(column.key())
        + ")";
  }

  public Row.Builder row(List<Column> columns) {
    Row.Builder row = Row.builder();
    for (Column column : columns) {
      if (column.total() instanceof Total.Ratio ratio) {
        row.set(
            column,
            quotient(
                totals.get(column.key() + "/above"),
                totals.get(column.key() + "/below"),
                ratio.factor()));
      } else {
        row.set(column, totals.get(column.key()));
      }
    }
    return row;
  }

  /**
   * Only rows that know both parts count: damage from a match without rounds is no part of damage
   * per round.
   */
  private void addToRatio(String key, @Nullable Double numerator, @Nullable Double denominator) {
    if (numerator != null && denominator != null) {
      totals.merge(key + "/above", numerator, Double::sum);
      totals.merge(key + "/below", denominator, Double::sum);
    }
  }

  private static @Nullable Double quotient(
      @Nullable Double numerator, @Nullable Double denominator, double factor) {
    return numerator == null || denominator == null || denominator == 0
        ? null
        : numerator * factor / denominator;
  }
}
