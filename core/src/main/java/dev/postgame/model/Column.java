package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * What a table's column holds, and how to show and add it. Start from {@link #of}.
 *
 * @param key its snake_case name in JSON, CSV and SQL
 * @param unit such as "GJ"; empty if the type says it all
 * @param primary whether it is shown before the reader asks for more
 */
public record Column(
    String key,
    String label,
    Type type,
    String unit,
    String definition,
    Total total,
    boolean primary) {

  /** The kind of value in a column. Any value may be null, for unknown. */
  public enum Type {
    /** A string. */
    TEXT,
    /** A player's id, shown as the name. */
    PLAYER,
    /** A team's id, shown as the name. */
    TEAM,
    /** The absolute path of a local file, or a web address. */
    LINK,
    /** A boolean. */
    FLAG,
    /** A whole number. */
    COUNT,
    /** A number, perhaps with a fraction. */
    AMOUNT,
    /** A number in which 1 is 100%. */
    SHARE,
    /** A length of time, in milliseconds. */
    DURATION,
    /** A time in the match, in milliseconds from its start. */
    TIME;

    /** Returns whether the values are numbers. */
    public boolean isNumeric() {
      return compareTo(COUNT) >= 0;
    }
  }

  /** Returns a primary column with no unit. Counts, amounts and durations add up as sums. */
  public static Column of(String key, String label, Type type, String definition) {
    boolean sums = type == Type.COUNT || type == Type.AMOUNT || type == Type.DURATION;
    return new Column(
        key, label, type, "", definition, sums ? Total.Simple.SUM : Total.Simple.NONE, true);
  }

  /** Returns this column with a unit. */
  public Column in(String unit) {
    return new Column(key, label, type, unit, definition, total, primary);
  }

  /** Returns this column with another way of adding up. */
  public Column totalled(Total total) {
    return new Column(key, label, type, unit, definition, total, primary);
  }

  /** Returns this column as the ratio of two others. */
  public Column ratio(Column numerator, Column denominator) {
    return totalled(new Total.Ratio(numerator.key, denominator.key, 1));
  }

  /** Returns this column, shown only on request. */
  public Column secondary() {
    return new Column(key, label, type, unit, definition, total, false);
  }

  // These two are written out because linking the generated ones adds 40 ms to every run.

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Column that
            && key.equals(that.key)
            && label.equals(that.label)
            && type == that.type
            && unit.equals(that.unit)
            && definition.equals(that.definition)
            && total.equals(that.total)
            && primary == that.primary);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }
}
