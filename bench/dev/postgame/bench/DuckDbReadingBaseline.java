package dev.postgame.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs a query through DuckDB's driver, and reads every value that it gives. */
public final class DuckDbReadingBaseline {
  private DuckDbReadingBaseline() {}

  public static void main(String[] args) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:duckdb:;jdbc_stream_results=true");
        Statement statement = db.createStatement();
        ResultSet rows = statement.executeQuery(args[0])) {
      int columns = rows.getMetaData().getColumnCount();
      long values = 0;
      while (rows.next()) {
        for (int column = 1; column <= columns; column++) {
          values += rows.getObject(column) == null ? 0 : 1;
        }
      }
      System.out.println(values);
    }
  }
}
