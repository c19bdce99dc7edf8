package dev.postgame.library;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Short ways to run SQL. Users' values go in as parameters, and names through {@link #name}. */
public final class Sql {
  public interface RowReader {
    void read(ResultSet row) throws SQLException;
  }

  private Sql() {}

  static String name(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }

  static String literal(String text) {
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

  private static PreparedStatement prepare(Connection db, String sql, Object... parameters)
      throws SQLException {
    PreparedStatement statement = db.prepareStatement(sql);
    for (int i = 0; i < parameters.length; i++) {
      statement.setObject(i + 1, parameters[i]);
    }
    return statement;
  }
}
