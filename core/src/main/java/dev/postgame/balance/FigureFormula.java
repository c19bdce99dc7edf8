package dev.postgame.balance;

import dev.postgame.model.Column;
import dev.postgame.model.Row;
import dev.postgame.model.Total;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How some rows of one match give the numerator and the denominator of a figure.
 *
 * @param column what the figure is called. If it is a ratio, it names its parts
 * @param of the key of the column that is added up; null to count the rows
 */
public record FigureFormula(Column column, @Nullable String of, Per per) {
  /** What the total is divided by. */
  public enum Per {
    /** Nothing: the total tells how large the sample is, and is not compared. */
    NOTHING,
    /** The match. One without the subject counts as 0. */
    MATCH,
    /** The total of all subjects' rows. */
    ALL_SUBJECTS,
    /** The subject's rows. */
    ROW,
    /** The total of another column. */
    COLUMN,
    /** The match, of which the largest or smallest value is taken in place of a total. */
    EXTREME
  }

  record Fraction(double numerator, double denominator) {}

  static FigureFormula total(Column column) {
    return new FigureFormula(column, column.key(), Per.NOTHING);
  }

  /** Returns the mean of the rows, or for a share of ones and zeros, how often it is 1. */
  static FigureFormula mean(Column column) {
    return new FigureFormula(column, column.key(), Per.ROW);
  }

  static FigureFormula ratio(Column column) {
    return new FigureFormula(column, ((Total.Ratio) column.total()).numerator(), Per.COLUMN);
  }

  /** Returns whether it is a share of counted things, given the columns of its table. */
  boolean isOfTrials(List<Column> columns) {
    String below = column.total() instanceof Total.Ratio ratio ? ratio.denominator() : of;
    return column.type() == Column.Type.SHARE
        && columns.stream()
            .noneMatch(each -> each.key().equals(below) && each.type() != Column.Type.COUNT);
  }

  /** Returns null if no row knows the figure. Of a ratio, only rows that know both parts count. */
  @Nullable Fraction in(List<Row> rows) {
    Total.Ratio ratio = per == Per.COLUMN ? (Total.Ratio) column.total() : null;
    double above = 0;
    double below = 0;
    boolean known = false;
    for (Row row : rows) {
      Double value = of == null ? Double.valueOf(1) : row.number(of);
      Double weight = ratio == null ? Double.valueOf(1) : row.number(ratio.denominator());
      if (value != null && weight != null) {
        above = known ? combined(above, value) : value;
        below += weight;
        known = true;
      }
    }
    if (!known) {
      return null;
    }
    return ratio != null
        ? new Fraction(above * ratio.factor(), below)
        : new Fraction(above, per == Per.ROW ? below : 1);
  }

  private double combined(double soFar, double value) {
    if (per != Per.EXTREME) {
      return soFar + value;
    }
    return column.total() == Total.Simple.MAX ? Math.max(soFar, value) : Math.min(soFar, value);
  }
}
