package dev.postgame.library;

import static java.util.Objects.requireNonNull;

import dev.postgame.library.store.LibraryException;
import dev.postgame.library.store.Sql;
import dev.postgame.report.NumberText;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A user's SQL that is run within limits, on a {@link SharedLibrary}.
 *
 * @param mostChars a longer cell is cut there, and ends in an ellipsis
 */
public record BoundedQuery(String sql, int mostRows, int mostChars, Duration mostTime) {
  private static final int CHECK_EVERY_MS = 50;

  /**
   * Hands over numbers as {@link BigDecimal} and all else as text. Returns whether there were more
   * rows. An interruption stops it.
   */
  public boolean run(
      Connection db,
      Consumer<List<RowReceiver.Heading>> headings,
      Consumer<List<@Nullable Object>> rows)
      throws SQLException {
    QueryGuard.check(db, sql);
    Sql.run(db, "SET SESSION TimeZone = 'UTC'");
    // What fails within the first buffer is thrown with its cause.
    Sql.run(db, "SET SESSION streaming_buffer_size = '100MB'");
    try (Statement statement = db.createStatement()) {
      // DuckDB heeds no interruption, and its own time limit ends with the first row.
      FutureTask<Boolean> query = new FutureTask<>(() -> stream(statement, headings, rows));
      new Thread(query, "query").start();
      try {
        return query.get(mostTime.toMillis(), TimeUnit.MILLISECONDS);
      } catch (ExecutionException e) {
        throw new LibraryException(reason(requireNonNull(e.getCause())));
      } catch (TimeoutException e) {
        stop(statement, query);
        throw new LibraryException(
            "the query was stopped after " + NumberText.exact(mostTime.toMillis() / 1000.0) + " s");
      } catch (InterruptedException e) {
        stop(statement, query);
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
  }

  private static String reason(Throwable failure) {
    return failure instanceof SQLException sql
        ? LibraryException.messageOf(sql)
        : failure.toString();
  }

  /** A statement that has not begun cannot be cancelled yet. */
  private static void stop(Statement statement, Future<?> query) throws SQLException {
    while (!query.isDone()) {
      statement.cancel();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(CHECK_EVERY_MS));
    }
  }

  private boolean stream(
      Statement statement,
      Consumer<List<RowReceiver.Heading>> onHeadings,
      Consumer<List<@Nullable Object>> onRow)
      throws SQLException {
    List<RowReceiver.Heading> headings;
    try (PreparedStatement asWritten = statement.getConnection().prepareStatement(sql)) {
      headings = UserQuery.headings(asWritten.getMetaData());
    }
    // Cells are cut by DuckDB, since the driver takes 2,048 rows at a time into the heap.
    try (ResultSet rows =
        statement.executeQuery(
            "SELECT left(COLUMNS(*)::VARCHAR, %s) FROM query(%s) LIMIT %s"
                .formatted(mostChars + 1, Sql.literal(sql), mostRows + 1))) {
      onHeadings.accept(headings);
      int count = 0;
      while (rows.next() && ++count <= mostRows) {
        List<@Nullable Object> values = new ArrayList<>();
        for (RowReceiver.Heading heading : headings) {
          values.add(value(rows.getString(values.size() + 1), heading));
        }
        onRow.accept(values);
      }
      UserQuery.requireNoFailure(statement.getConnection());
      return count > mostRows;
    }
  }

  private @Nullable Object value(@Nullable String text, RowReceiver.Heading heading) {
    if (text == null) {
      return null;
    }
    // DuckDB also has nan and inf.
    if (heading.numeric() && !text.contains("n")) {
      return new BigDecimal(text);
    }
    return text.codePointCount(0, text.length()) > mostChars
        ? text.substring(0, text.offsetByCodePoints(0, mostChars - 1)) + "\u2026"
        : text;
  }
}
