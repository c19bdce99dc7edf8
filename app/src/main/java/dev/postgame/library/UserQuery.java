package dev.postgame.library;

import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import java.io.IOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a user's SQL on a library that is open to read. */
final class UserQuery {

  /** So that a query which nobody waits for cannot keep the app busy for good. */
  private static final int MOST_SECONDS_SHARED = 60;

  private UserQuery() {}

  static void run(Connection db, String sql, RowReceiver out) throws SQLException, IOException {
    if (!db.isReadOnly()) {
      // A folder's files are open to SQL, which must not write over them.
      QueryGuard.requireOneSelect(db, sql, "a folder of tables is only read");
    }
    // Read-only alone would still let SQL write other files, or install an extension.
    for (String setting :
        List.of(
            "search_path = 'main'",
            "TimeZone = 'UTC'",
            "enable_external_access = false",
            "lock_configuration = true")) {
      Sql.run(db, "SET " + setting);
    }
    Sql.run(db, "BEGIN");
    execute(db, sql, 0, out);
  }

  /** A shared library is open to write, so the SQL itself must be harmless. */
  static void runShared(Connection db, String sql, RowReceiver out)
      throws SQLException, IOException {
    QueryGuard.check(db, sql);
    Sql.run(db, "SET TimeZone = 'UTC'");
    execute(db, sql, MOST_SECONDS_SHARED, out);
  }

  private static void execute(Connection db, String sql, int mostSeconds, RowReceiver out)
      throws SQLException, IOException {
    // A failure may spoil the transaction, so they are listed first.
    List<String> tables =
        Sql.strings(db, "SELECT DISTINCT table_name FROM information_schema.tables ORDER BY 1");
    tables.removeIf(Schema::isInternal);
    try (PreparedStatement statement = db.prepareStatement(sql);
        ResultSet rows = rowsOf(statement, mostSeconds)) {
      if (rows == null) {
        throw new LibraryException(
            "that statement gives no rows; query only reads, as with SELECT");
      }
      stream(db, rows, out);
    } catch (SQLTimeoutException e) {
      throw new LibraryException("the query was stopped after " + mostSeconds + " seconds");
    } catch (SQLException e) {
      throw new LibraryException(
          LibraryException.messageOf(e) + "\nThe tables are: " + String.join(", ", tables));
    }
  }

  private static @Nullable ResultSet rowsOf(PreparedStatement statement, int mostSeconds)
      throws SQLException {
    statement.setQueryTimeout(mostSeconds);
    return statement.execute() ? statement.getResultSet() : null;
  }

  static List<RowReceiver.Heading> headings(ResultSetMetaData about) throws SQLException {
    List<RowReceiver.Heading> headings = new ArrayList<>();
    for (int column = 1; column <= about.getColumnCount(); column++) {
      String type = about.getColumnTypeName(column);
      headings.add(
          new RowReceiver.Heading(
              about.getColumnLabel(column), Sql.isNumber(type), type.equals("JSON")));
    }
    return headings;
  }

  private static void stream(Connection db, ResultSet rows, RowReceiver out)
      throws SQLException, IOException {
    List<RowReceiver.Heading> headings = headings(rows.getMetaData());
    out.begin(headings);
    while (rows.next()) {
      List<@Nullable Object> values = new ArrayList<>();
      for (int column = 1; column <= headings.size(); column++) {
        values.add(Sql.plain(rows, column));
      }
      out.row(values);
    }
    requireNoFailure(db);
    out.end();
  }

  /**
   * The driver just ends the rows of a query that fails midway. Only its transaction, which is then
   * spoilt, shows that.
   */
  static void requireNoFailure(Connection db) {
    try {
      Sql.run(db, "SELECT 1");
    } catch (SQLException spoilt) {
      throw new LibraryException(
          "the query failed after its first rows, as a cast or a sum can; with an ORDER BY it tells why");
    }
  }
}
