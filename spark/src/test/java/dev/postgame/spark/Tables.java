package dev.postgame.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.postgame.cli.Main;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.store.LibraryFiles;
import dev.postgame.library.store.Sql;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares what Spark wrote with what {@code export} did, as a reader who knows only Parquet. */
final class Tables {
  /** What is compared of a table, if not all. Spark keeps a run's rows by group of logs. */
  private static final Map<String, String> COMPARED =
      Map.of(
          "problems.parquet", "FROM %s WHERE match_key IS NOT NULL",
          "run_tables.parquet", "SELECT game, tables FROM %s");

  private Tables() {}

  static void assertEqual(Path output, Path exported) throws IOException, SQLException {
    List<String> tables = tablesIn(exported);
    assertThat(tablesIn(output)).isEqualTo(tables).contains("events.parquet");
    try (Connection db = LibraryFiles.createInMemory()) {
      for (String table :
          tables.stream().filter(each -> !each.equals("run_problems.parquet")).toList()) {
        String expected = Sql.literal(exported.resolve(table).toString());
        try (Stream<Path> parts = Files.list(output.resolve(table))) {
          for (Path part : parts.toList()) {
            assertThat(rows(db, "DESCRIBE FROM " + Sql.literal(part.toString())))
                .as("%s", part)
                .isEqualTo(rows(db, "DESCRIBE FROM " + expected));
          }
        }
        String query = COMPARED.getOrDefault(table, "FROM %s");
        String ours = query.formatted(Sql.literal(output.resolve(table) + "/*.parquet"));
        String theirs = query.formatted(expected);
        assertThat(rows(db, "(%s) EXCEPT ALL (%s) LIMIT 2".formatted(ours, theirs)))
            .as("too much in " + table)
            .isEmpty();
        assertThat(rows(db, "(%s) EXCEPT ALL (%s) LIMIT 2".formatted(theirs, ours)))
            .as("missing from " + table)
            .isEmpty();
      }
    }
  }

  /** Runs a command of Postgame's, and returns what it printed. */
  static String postgame(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            Terminal.of(InputStream.nullInputStream(), out, err),
            Stream.of(args).map(String::valueOf).toArray(String[]::new));
    assertThat(status).as(err.toString(UTF_8)).isZero();
    return out.toString(UTF_8);
  }

  static List<String> query(Path library, String sql) {
    return postgame("query", sql, "--db", library, "--format", "csv").lines().skip(1).toList();
  }

  /** Writes a replay of some of a generated match's lines. */
  static void writeMatch(Path file, int seed, int lines) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(
        file, postgame("generate", "--seed", seed, "--events", 300).lines().limit(lines).toList());
  }

  private static List<String> rows(Connection db, String sql) throws SQLException {
    return Sql.strings(db, "SELECT left(found::VARCHAR, 600) FROM (" + sql + ") AS found");
  }

  private static List<String> tablesIn(Path folder) {
    return Stream.of(folder.toFile().list())
        .filter(name -> name.endsWith(".parquet"))
        .sorted()
        .toList();
  }
}
