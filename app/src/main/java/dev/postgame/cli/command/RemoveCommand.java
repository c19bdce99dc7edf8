package dev.postgame.cli.command;

import dev.postgame.cli.option.LibraryOption;
import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame remove}. */
@Command(
    description = "Take matches out of a library.",
    footer = {"  postgame remove --match final-3 --db season.duckdb"})
public final class RemoveCommand implements Subcommand {
  @Mixin LibraryOption db = new LibraryOption();

  @Option(
      names = "--match",
      required = true,
      paramLabel = "ID",
      description = "The match's id, or its match_key if the id is shared; may be repeated.")
  List<String> matches = new ArrayList<>();

  @Override
  public int run(Terminal terminal) throws IOException {
    terminal.out().write(db.library().remove(matches) + " removed\n");
    return 0;
  }
}
