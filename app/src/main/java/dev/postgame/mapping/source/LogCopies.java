package dev.postgame.mapping.source;

import dev.postgame.input.InputFile;
import dev.postgame.input.IoFailures;
import dev.postgame.input.UnsupportedFormats;
import dev.postgame.library.store.Sql;
import dev.postgame.spi.InputException;
import dev.postgame.spi.ProblemLog;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Copies the files of one table to where DuckDB may read them. A bad file fails alone. */
final class LogCopies implements Closeable {
  private final LogDatabase db;
  private final boolean header;
  private final ProblemLog problems;
  private final JsonCopy json;
  private final Map<CsvLayout, CsvCopy> sheets = new LinkedHashMap<>();
  private final Map<Integer, Path> parquet = new LinkedHashMap<>();

  LogCopies(LogDatabase db, boolean header, ProblemLog problems) {
    this.db = db;
    this.header = header;
    this.problems = problems;
    this.json = new JsonCopy(db, problems);
  }

  void add(InputFile file, int number) {
    try {
      String head = file.head();
      if (head.isBlank()) {
        problems.warning(file.name(), 0, "malformed", "it is empty");
      } else if (head.startsWith("PAR1")) {
        addParquet(file, number);
      } else if (head.indexOf('\0') >= 0 && head.indexOf('\0') < 64) {
        String what = UnsupportedFormats.describeByName(file);
        problems.error(
            file.name(),
            0,
            "malformed",
            what == null ? "it is not JSON, CSV or Parquet" : "this is " + what);
      } else if (JsonCopy.isJson(file, head)) {
        json.add(file, head, number);
      } else {
        addSheet(file, number);
      }
    } catch (IOException e) {
      problems.add(IoFailures.unreadable(file.name(), e));
    } catch (InputException e) {
      problems.add(e.problem(file.name(), 0));
    }
  }

  List<String> jsonQueries() throws SQLException {
    return json.queries();
  }

  List<String> sheetQueries() {
    return sheets.values().stream().map(CsvCopy::query).toList();
  }

  /** A spreadsheet parts cells with semicolons where the comma is the decimal mark. */
  boolean hasDecimalCommas() {
    return sheets.keySet().stream().anyMatch(layout -> layout.separator() == ';');
  }

  Optional<String> parquetQuery() {
    String query =
        "SELECT "
            + parquet.keySet()
            + "[file_index::INTEGER + 1] AS _file, file_row_number + 1 AS _line, * FROM read_parquet("
            + parquet.values().stream().map(path -> Sql.literal(path.toString())).toList()
            + ", union_by_name = true, hive_partitioning = false)";
    return parquet.isEmpty() ? Optional.empty() : Optional.of(query);
  }

  private void addSheet(InputFile file, int number) throws IOException {
    CsvLayout layout = CsvLayout.of(file, header);
    CsvLayout shared = new CsvLayout(layout.separator(), layout.names(), 0);
    CsvCopy copy = sheets.get(shared);
    if (copy == null) {
      copy = new CsvCopy(db.newFile(), shared, problems);
      sheets.put(shared, copy);
    }
    copy.add(file, layout.headerLine(), number);
  }

  private void addParquet(InputFile file, int number) throws IOException {
    Path copy = db.newFile();
    try (InputStream in = file.open()) {
      Files.copy(in, copy);
      db.run("DESCRIBE FROM read_parquet(" + Sql.literal(copy.toString()) + ")");
      parquet.put(number, copy);
    } catch (SQLException e) {
      problems.error(file.name(), 0, "malformed", "the Parquet file is damaged or cut off");
    }
  }

  @Override
  public void close() throws IOException {
    json.close();
    for (CsvCopy sheet : sheets.values()) {
      sheet.close();
    }
  }
}
