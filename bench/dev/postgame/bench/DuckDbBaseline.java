package dev.postgame.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs a query through DuckDB's driver, for a machine that lacks its shell. */
public final class DuckDbBaseline {
  private DuckDbBaseline() {}

  public static void main(String[] args) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = db.createStatement()) {
      statement.execute(args[0]);
    }
  }
}
