package dev.postgame.cli.command;

import dev.postgame.cli.option.FormatOptions;
import dev.postgame.cli.option.LibraryOption;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.RowReceiver;
import dev.postgame.serve.folder.RunningApp;
import java.io.IOException;
import java.util.Optional;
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
public final class QueryCommand implements Subcommand {
  @Parameters(paramLabel = "SQL", description = "The query, in DuckDB's SQL.")
  String sql = "";

  @Mixin LibraryOption db = new LibraryOption();
  @Mixin FormatOptions formats = new FormatOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    RowReceiver out = RowPrinters.of(formats.chosen(), terminal);
    Optional<RunningApp> app = db.app();
    if (app.isPresent()) {
      app.get().query(sql, out);
    } else {
      db.library().query(sql, out);
    }
    return 0;
  }
}
