package dev.postgame.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code postgame query}. */
@Command(
    description = "Run SQL on a library, which is only read.",
    footer = {
      "  postgame query \"FROM careers ORDER BY kills DESC\" --db season.duckdb",
      "  postgame query \"DESCRIBE events\" --db season.duckdb"
    })
final class QueryCommand implements Task {
  @Parameters(paramLabel = "SQL", description = "The query, in DuckDB's SQL.")
  String sql = "";

  @Mixin LibraryFile db = new LibraryFile();
  @Mixin Formats formats = new Formats();

  @Override
  public int run(Terminal terminal) throws IOException {
    db.library().query(sql, RowPrinters.of(formats.chosen(), terminal));
    return 0;
  }
}
