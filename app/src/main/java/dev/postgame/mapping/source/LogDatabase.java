package dev.postgame.mapping.source;

import dev.postgame.input.InputFile;
import dev.postgame.input.LineReader;
import dev.postgame.library.store.NativeDriver;
import dev.postgame.library.store.ParsedSql;
import dev.postgame.library.store.Sql;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.FileUtils;

/**
 * A DuckDB in which a stranger's SQL may run. It reaches only a temporary folder of its own, which
 * holds copies of the logs; it loads no extension; and its memory, disk and time are limited.
 */
public final class LogDatabase implements Closeable {
  private static final String MEMORY = "800MB";

  /** These make a value of any size at once, which DuckDB's limit on memory does not see. */
  private static final List<String> UNBOUNDED_FUNCTIONS =
      List.of("repeat", "list_resize", "array_resize");

  private final Path folder;
  private final Connection db;
  private final Duration timeLimit;
  private final Thread cleaner = new Thread(this::deleteFolder);
  private long spentNanos;
  private int fileCount;

  /** Opens one with limits that suit these logs. */
  public static LogDatabase open(List<InputFile> logs, int threads)
      throws IOException, SQLException {
    long megabytes = logs.stream().mapToLong(InputFile::size).sum() >> 20;
    long seconds = Long.getLong("postgame.mapping.seconds", 30 + 5 * megabytes);
    return new LogDatabase(threads, Duration.ofSeconds(seconds), 2048 + 200 * megabytes);
  }

  private LogDatabase(int threads, Duration timeLimit, long diskMegabytes)
      throws IOException, SQLException {
    NativeDriver.load();
    Properties settings = new Properties();
    settings.setProperty("jdbc_stream_results", "true");
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    settings.setProperty("memory_limit", MEMORY);
    // Each thread needs its share of the memory.
    settings.setProperty("threads", Integer.toString(Math.min(threads, 4)));
    this.db = DriverManager.getConnection("jdbc:duckdb:", settings);
    this.timeLimit = timeLimit;
    this.folder = Files.createTempDirectory("postgame").toRealPath();
    Runtime.getRuntime().addShutdownHook(cleaner);
    for (String setting :
        List.of(
            "TimeZone = 'UTC'",
            "Calendar = 'gregorian'",
            // DuckDB takes a CSV file whose columns it is told for tiny, and would hash all its
            // rows. It would also make a join of an IN that few rows reach.
            "disabled_optimizers = 'join_order,build_side_probe_side,in_clause'",
            "temp_directory = " + Sql.literal(folder.resolve("spill").toString()),
            "max_temp_directory_size = '" + diskMegabytes + "MB'",
            "allowed_directories = [" + Sql.literal(folder.toString()) + "]",
            "enable_external_access = false",
            "lock_configuration = true")) {
      run("SET " + setting);
    }
  }

  /** Runs a statement within what is left of the time. */
  public void run(String sql) throws SQLException {
    try (Statement statement = db.createStatement()) {
      execute(statement, sql);
    }
  }

  /** Runs a query within what is left of the time. Close its rows before running another. */
  public ResultSet query(String sql) throws SQLException {
    Statement statement = db.createStatement();
    try {
      execute(statement, sql);
      statement.closeOnCompletion();
      return statement.getResultSet();
    } catch (SQLException e) {
      statement.close();
      throw e;
    }
  }

  public void each(String sql, Sql.RowReader reader) throws SQLException {
    try (ResultSet rows = query(sql)) {
      while (rows.next()) {
        reader.read(rows);
      }
    }
  }

  /** Returns a query's rows as lines, with commas and no quotes. JDBC is several times slower. */
  public LineReader lines(String sql) throws IOException, SQLException {
    Path file = newFile();
    run(
        "COPY ("
            + sql
            + ") TO "
            + Sql.literal(file.toString())
            + " (FORMAT csv, HEADER false, QUOTE '', ESCAPE '')");
    return new LineReader(Files.newInputStream(file), file.toString());
  }

  /** Returns the first column of every row. */
  public List<String> strings(String sql) throws SQLException {
    List<String> values = new ArrayList<>();
    each(sql, row -> values.add(row.getString(1)));
    return values;
  }

  /** Throws unless the text is one {@code SELECT} that only computes. Nothing is run. */
  public void requireSelect(String sql) throws SQLException {
    ParsedSql query =
        ParsedSql.ofOneSelect(db, sql)
            .orElseThrow(() -> new SQLException("only one SELECT may be given"));
    if (!query.unsafeTableFunctions().isEmpty()) {
      throw new SQLException(
          "a mapping reads only the logs that it is given, so it may not call "
              + query.unsafeTableFunctions().get(0));
    }
    for (String name : UNBOUNDED_FUNCTIONS) {
      if (query.functions().contains(name)) {
        throw new SQLException("a mapping may not call " + name);
      }
    }
  }

  /** Returns the type of each column of a query, by name. */
  public Map<String, String> describe(String query) throws SQLException {
    Map<String, String> types = new LinkedHashMap<>();
    each("DESCRIBE " + query, row -> types.put(row.getString(1), row.getString(2)));
    return types;
  }

  /** Puts a failure in a line, without the SQL around it. */
  public String reason(SQLException failure) {
    String message = String.valueOf(failure.getMessage());
    if (isLimit(failure)) {
      return message.contains("Out of Memory")
          ? "the mapping needs more than " + MEMORY + " of memory, or too much temporary space"
          : "the mapping took more than "
              + timeLimit.toSeconds()
              + " s; POSTGAME_OPTS=-Dpostgame.mapping.seconds=N allows more";
    }
    if (message.contains("Permission Error")) {
      return "a mapping reads only the logs that it is given";
    }
    return message
        .replaceFirst("(?s)^.*?(\\w+ )+Error: (?!Attempting)", "")
        .replaceFirst("(?s)\\s*(LINE \\d+:|Candidate functions:).*", "")
        .replaceAll("\\s+", " ");
  }

  /** Returns whether the failure is for want of time or memory. */
  public static boolean isLimit(SQLException failure) {
    String message = String.valueOf(failure.getMessage());
    return failure instanceof SQLTimeoutException
        || message.contains("INTERRUPT Error")
        || message.contains("Out of Memory");
  }

  /** Returns a path that DuckDB may read. */
  Path newFile() {
    return folder.resolve("log-" + fileCount++);
  }

  private void execute(Statement statement, String sql) throws SQLException {
    long start = System.nanoTime();
    long left = timeLimit.minusNanos(spentNanos).toSeconds();
    statement.setQueryTimeout((int) Math.max(1, Math.min(left, Integer.MAX_VALUE)));
    StatementGuard guard = new StatementGuard(Duration.ofSeconds(left), this::endProgram);
    try {
      statement.execute(sql);
    } finally {
      guard.close();
      spentNanos += System.nanoTime() - start;
    }
  }

  /** Nothing else stops such a statement before it has taken all the computer's memory. */
  private void endProgram(String resource) {
    System.err.println(
        "postgame: an expression of the mapping takes too much "
            + resource
            + " and cannot be interrupted, so Postgame ends here [limit]");
    deleteFolder();
    Runtime.getRuntime().halt(1);
  }

  private void deleteFolder() {
    FileUtils.deleteQuietly(folder.toFile());
  }

  @Override
  public void close() throws IOException {
    try {
      db.close();
    } catch (SQLException e) {
      throw new IOException(e);
    } finally {
      deleteFolder();
      Runtime.getRuntime().removeShutdownHook(cleaner);
    }
  }
}
