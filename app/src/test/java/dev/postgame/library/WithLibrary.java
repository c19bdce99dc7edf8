package dev.postgame.library;

import dev.postgame.Cli;
import dev.postgame.library.store.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder of logs, and a library file that does not exist yet. */
abstract class WithLibrary {
  @TempDir Path folder;

  Path db;
  Path logs;

  @BeforeEach
  void name() throws IOException {
    db = folder.resolve("it's a library.duckdb");
    logs = Files.createDirectories(folder.resolve("logs"));
  }

  String importLogs() {
    return Cli.run("import", logs, "--db", db).out().strip();
  }

  Cli add(Path path, Object... flags) {
    return Cli.ok(Stream.concat(Stream.of("import", path, "--db", db), Stream.of(flags)).toArray());
  }

  List<String> rows(String sql) {
    return Cli.ok("query", sql, "--db", db, "--format", "csv").out().lines().skip(1).toList();
  }

  Path write(String name, int seed, int lines) throws IOException {
    return Files.write(
        logs.resolve(name),
        Cli.ok("generate", "--seed", seed, "--events", 3000)
            .out()
            .replace("deathmatch-" + seed, "same-id")
            .lines()
            .limit(lines)
            .toList());
  }

  void change(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + db)) {
      Sql.run(connection, sql);
    }
  }
}
