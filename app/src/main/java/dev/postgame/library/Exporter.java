package dev.postgame.library;

import dev.postgame.library.store.ColumnCatalog;
import dev.postgame.library.store.Schema;
import dev.postgame.library.store.Sql;
import dev.postgame.library.store.SqlFailure;
import dev.postgame.output.csv.Csv;
import dev.postgame.output.folder.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a library's tables as files. */
public final class Exporter {
  private final Connection db;
  private final ExportFormat format;
  private final Schema schema;

  public Exporter(Connection db, ExportFormat format) throws SQLException {
    this.db = db;
    this.format = format;
    this.schema = new Schema(db);
  }

  /** Returns how many tables there are. */
  int writeInto(Path folder) throws SQLException, IOException {
    List<String> tables = tables();
    for (String table : tables) {
      AtomicFile.replace(
          folder.resolve(
              table.replaceAll("\\W", "_") + "." + format.name().toLowerCase(Locale.ROOT)),
          temporary -> SqlFailure.unchecked(() -> write(table, temporary)));
    }
    return tables.size();
  }

  public List<String> tables() throws SQLException {
    List<String> tables = new ArrayList<>(schema.matchTables());
    tables.add("definitions");
    if (schema.version() > 1) {
      tables.addAll(List.of("game_columns", "run_tables", "run_problems", "corrections"));
    }
    // Stored reports are for programs, and of no use in a spreadsheet.
    tables.removeAll(
        format == ExportFormat.CSV ? List.of("reports", "run_tables", "run_problems") : List.of());
    tables.removeIf(Schema::isInternal);
    return tables;
  }

  public void write(String table, Path file) throws SQLException {
    String order =
        table.equals("game_columns")
            ? " ORDER BY " + ColumnCatalog.BY_GAME + ", table_name, position, column_name"
            : "";
    Sql.run(
        db,
        "COPY (SELECT %s FROM %s%s) TO %s (FORMAT %s, USE_TMP_FILE false)"
            .formatted(
                columns(table),
                Sql.name(table),
                order,
                Sql.literal(file.toAbsolutePath().toString()),
                format));
  }

  /** Games' columns come last, in their declared order, whichever game was imported first. */
  private String columns(String table) throws SQLException {
    Map<String, String> types = schema.columns(table);
    List<String> declared =
        schema.version() == 1
            ? List.of()
            : Sql.strings(
                db,
                "SELECT column_name FROM game_columns WHERE table_name = ? AND (table_name NOT IN ('teams', 'players') OR column_name NOT IN ('id', 'name', 'team')) ORDER BY "
                    + ColumnCatalog.BY_GAME
                    + ", position, column_name",
                table);
    return types.keySet().stream()
        .sorted(Comparator.comparingInt(declared::indexOf))
        .map(
            column ->
                format == ExportFormat.CSV && "VARCHAR".equals(types.get(column))
                    ? asPlainText(Sql.name(column))
                    : Sql.name(column))
        .collect(Collectors.joining(", "));
  }

  private static String asPlainText(String column) {
    return "CASE WHEN "
        + column
        + " <> '' AND contains("
        + Sql.literal(Csv.FORMULA_STARTS)
        + ", "
        + column
        + "[1]) THEN "
        + Sql.literal("'")
        + " || "
        + column
        + " ELSE "
        + column
        + " END AS "
        + column;
  }
}
