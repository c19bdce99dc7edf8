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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a user's SQL on a library that is open to read. */
final class UserQuery {
  private static final Pattern NUMERIC =
      Pattern.compile("U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\\(.*\\)");

  private UserQuery() {}

  static void run(Connection db, String sql, RowReceiver out) throws SQLException, IOException {
    // Read-only alone would still let SQL write other files, or install an extension.
    for (String setting :
        List.of(
            "TimeZone = 'UTC'", "enable_external_access = false", "lock_configuration = true")) {
      Sql.run(db, "SET " + setting);
    }
    try (PreparedStatement statement = db.prepareStatement(sql);
        ResultSet rows = statement.execute() ? statement.getResultSet() : null) {
      if (rows == null) {
        throw new LibraryException(
            "that statement gives no rows; query only reads, as with SELECT");
      }
      stream(rows, out);
    } catch (SQLException e) {
      List<String> tables =
          Sql.strings(db, "SELECT table_name FROM information_schema.tables ORDER BY 1");
      tables.removeIf(Schema::isInternal);
      throw new LibraryException(
          LibraryException.messageOf(e) + "\nThe tables are: " + String.join(", ", tables));
    }
  }

  private static void stream(ResultSet rows, RowReceiver out) throws SQLException, IOException {
    ResultSetMetaData about = rows.getMetaData();
    List<RowReceiver.Heading> headings = new ArrayList<>();
    for (int column = 1; column <= about.getColumnCount(); column++) {
      String type = about.getColumnTypeName(column);
      headings.add(
          new RowReceiver.Heading(
              about.getColumnLabel(column), NUMERIC.matcher(type).matches(), type.equals("JSON")));
    }
    out.begin(headings);
    while (rows.next()) {
      List<@Nullable Object> values = new ArrayList<>();
      for (int column = 1; column <= headings.size(); column++) {
        values.add(Sql.plain(rows, column));
      }
      out.row(values);
    }
    out.end();
  }
}
