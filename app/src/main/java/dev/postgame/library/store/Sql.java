package dev.postgame.library.store;

import dev.postgame.table.StoredType;
import java.sql.Array;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/** Short ways to run SQL. Users' values go in as parameters, and names through {@link #name}. */
public final class Sql {
  public interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private static final Pattern NUMBER =
      Pattern.compile("U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\\([\\d,]*\\)");

  private Sql() {}

  public static String name(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }

  public static String literal(String text) {
    return '\'' + text.replace("'", "''") + '\'';
  }

  public static void run(Connection db, String sql, Object... parameters) throws SQLException {
    try (PreparedStatement statement = prepare(db, sql, parameters)) {
      statement.execute();
    }
  }

  public static void each(Connection db, String sql, RowReader reader, Object... parameters)
      throws SQLException {
    try (PreparedStatement statement = prepare(db, sql, parameters);
        ResultSet rows = statement.executeQuery()) {
      while (rows.next()) {
        reader.read(rows);
      }
    }
  }

  /** Returns the first column of every row. */
  public static List<String> strings(Connection db, String sql, Object... parameters)
      throws SQLException {
    List<String> values = new ArrayList<>();
    each(db, sql, row -> values.add(row.getString(1)), parameters);
    return values;
  }

  /** Returns every row as {@link #plain} values by column. */
  public static List<Map<String, @Nullable Object>> rows(
      Connection db, String sql, Object... parameters) throws SQLException {
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    each(
        db,
        sql,
        row -> {
          Map<String, @Nullable Object> values = new LinkedHashMap<>();
          ResultSetMetaData about = row.getMetaData();
          for (int column = 1; column <= about.getColumnCount(); column++) {
            values.put(about.getColumnLabel(column), plain(row, column));
          }
          rows.add(values);
        },
        parameters);
    return rows;
  }

  /** Returns a cell as a string, number or boolean, a list or map of those, or null. */
  public static @Nullable Object plain(ResultSet row, int column) throws SQLException {
    return plain(
        switch (row.getMetaData().getColumnType(column)) {
          case Types.TIMESTAMP -> row.getObject(column, LocalDateTime.class);
          case Types.BLOB -> row.getBytes(column);
          default -> row.getObject(column);
        });
  }

  /** Returns a list of texts in parentheses, for {@code IN}. */
  public static String literals(Collection<String> texts) {
    return texts.stream().map(Sql::literal).collect(Collectors.joining(", ", "(", ")"));
  }

  /** Returns whether a type, as DuckDB names it, is a number's. */
  public static boolean isNumber(String type) {
    return NUMBER.matcher(type).matches();
  }

  static String type(StoredType type) {
    return switch (type) {
      case TEXT -> "VARCHAR";
      case WHOLE -> "BIGINT";
      case NUMBER -> "DOUBLE";
      case FLAG -> "BOOLEAN";
      case TIMESTAMP -> "TIMESTAMP";
      case JSON -> "JSON";
      case TEXT_LIST -> "VARCHAR[]";
    };
  }

  private static @Nullable Object plain(@Nullable Object value) throws SQLException {
    if (value instanceof Array array) {
      List<@Nullable Object> items = new ArrayList<>();
      for (Object item : (Object[]) array.getArray()) {
        items.add(plain(item));
      }
      return items;
    }
    if ((value instanceof DuckDBStruct struct ? struct.getMap() : value) instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        fields.put(String.valueOf(field.getKey()), plain(field.getValue()));
      }
      return fields;
    }
    if (value instanceof LocalDateTime time) {
      return time.toInstant(ZoneOffset.UTC).toString();
    }
    // Within a list or a struct, the driver gives a timestamp as this type.
    if (value instanceof Timestamp time) {
      return plain(time.toLocalDateTime());
    }
    if (value instanceof OffsetDateTime time) {
      return time.toInstant().toString();
    }
    if (value instanceof byte[] bytes) {
      return HexFormat.of().formatHex(bytes);
    }
    return value == null || value instanceof Number || value instanceof Boolean
        ? value
        : value.toString();
  }

  private static PreparedStatement prepare(Connection db, String sql, Object... parameters)
      throws SQLException {
    PreparedStatement statement = db.prepareStatement(sql);
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }
}
