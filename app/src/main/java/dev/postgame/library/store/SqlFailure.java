package dev.postgame.library.store;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;

/** Carries a database's failure through a callback that may not throw it. */
public final class SqlFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public interface Action {
    void run() throws SQLException;
  }

  public SqlFailure(SQLException cause) {
    super(cause);
  }

  public static void unchecked(Action action) {
    try {
      action.run();
    } catch (SQLException e) {
      throw new SqlFailure(e);
    }
  }

  @Override
  public synchronized SQLException getCause() {
    return (SQLException) requireNonNull(super.getCause());
  }
}
