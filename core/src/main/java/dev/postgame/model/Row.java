package dev.postgame.model;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One row of a {@link Table}: values by column key. A value that is absent or null is unknown. */
public final class Row {
  private final Map<String, Object> values;

  private Row(Map<String, Object> values) {
    this.values = values;
  }

  /** Starts a row. */
  public static Builder builder() {
    return new Builder();
  }

  /** Starts a row with this one's values. */
  public Builder toBuilder() {
    Builder builder = new Builder();
    builder.values.putAll(values);
    return builder;
  }

  /** Returns the keys of the columns in which it has a value. */
  public Set<String> keys() {
    return values.keySet();
  }

  /** Returns the string, boolean or number in a column. */
  public @Nullable Object get(String key) {
    return values.get(key);
  }

  /** Returns a column's value if it is a number. */
  public @Nullable Double number(String key) {
    return values.get(key) instanceof Number number ? number.doubleValue() : null;
  }

  /** Returns a column's value if it is a string. */
  public @Nullable String text(String key) {
    return values.get(key) instanceof String text ? text : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Row row && values.equals(row.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return new TreeMap<>(values).toString();
  }

  /** Collects the values of a row. */
  public static final class Builder {
    private final Map<String, Object> values = new HashMap<>();

    private Builder() {}

    /** Sets a value. Null, NaN and the infinities mean unknown. */
    public Builder set(Column column, @Nullable Object value) {
      if (value == null || (value instanceof Double number && !Double.isFinite(number))) {
        values.remove(column.key());
      } else {
        values.put(column.key(), value);
      }
      return this;
    }

    /** Returns the row. */
    public Row build() {
      return new Row(Map.copyOf(values));
    }
  }
}
