package dev.postgame.table;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Total;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Adds up rows, each column in its own way, in Java or in {@link #sql SQL}. A column in which no
 * row has a value stays unknown.
 */
public final class RowTotal {
  /** By key: the total; for a ratio, that of its numerator and then of its denominator. */
  private final Map<String, double[]> totals = new HashMap<>();

  /** Carries on from another's {@link #parts}. */
  public static RowTotal from(Map<String, List<Double>> parts) {
    RowTotal total = new RowTotal();
    parts.forEach((key, own) -> total.totals.put(key, new double[] {own.get(0), own.get(1)}));
    return total;
  }

  public Map<String, List<Double>> parts() {
    Map<String, List<Double>> parts = new TreeMap<>();
    totals.forEach((key, own) -> parts.put(key, List.of(own[0], own[1])));
    return parts;
  }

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
      if (column.total() instanceof Total.Ratio ratio) {
        addToRatio(column.key(), row.get(ratio.numerator()), row.get(ratio.denominator()));
      } else if (column.total() != Total.Simple.NONE
          && row.get(column.key()) instanceof Number value) {
        add(column, value.doubleValue());
      }
    }
  }

  private void add(Column column, double value) {
    double[] total = totals.get(column.key());
    if (total == null) {
      totals.put(column.key(), new double[] {value, 0});
    } else if (column.total() == Total.Simple.SUM) {
      total[0] += value;
    } else {
      total[0] =
          column.total() == Total.Simple.MAX
              ? Math.max(total[0], value)
              : Math.min(total[0], value);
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
      double[] total = totals.get(column.key());
      if (total != null && column.total() instanceof Total.Ratio ratio) {
        row.set(column, quotient(total[0], total[1], ratio.factor()));
      } else if (total != null) {
        row.set(column, total[0]);
      }
    }
    return row;
  }

  /**
   * Only rows that know both parts count: damage from a match without rounds is no part of damage
   * per round.
   */
  private void addToRatio(String key, @Nullable Object numerator, @Nullable Object denominator) {
    if (numerator instanceof Number above && denominator instanceof Number below) {
      double[] total = totals.computeIfAbsent(key, unused -> new double[2]);
      total[0] += above.doubleValue();
      total[1] += below.doubleValue();
    }
  }

  private static @Nullable Double quotient(
      @Nullable Double numerator, @Nullable Double denominator, double factor) {
    return numerator == null || denominator == null || denominator == 0
        ? null
        : numerator * factor / denominator;
  }
}
