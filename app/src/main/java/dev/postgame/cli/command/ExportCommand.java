package dev.postgame.cli.command;

import dev.postgame.cli.option.LibraryOption;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.ExportFormat;
import dev.postgame.output.TerminalText;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame export}. */
@Command(
    description = "Write a library's tables as Parquet or CSV, one file a table.",
    footer = {"  postgame export --db season.duckdb -o tables --format csv"})
public final class ExportCommand implements Subcommand {
  @Mixin LibraryOption db = new LibraryOption();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder to write into.")
  Path folder = Path.of("");

  @Option(names = "--format", paramLabel = "FORMAT", description = "parquet (the default) or csv.")
  ExportFormat format = ExportFormat.PARQUET;

  @Override
  public int run(Terminal terminal) throws IOException {
    terminal.tell(
        "Wrote "
            + db.library().export(folder, format)
            + " tables to "
            + TerminalText.safe(folder.toString()));
    return 0;
  }
}
