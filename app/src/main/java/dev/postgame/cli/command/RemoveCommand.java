package dev.postgame.cli.command;

import dev.postgame.cli.option.LibraryOption;
import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame remove}. */
@Command(
    description = "Take matches, or corrections, out of a library.",
    footer = {"  postgame remove --match final-3 --db season.duckdb"})
public final class RemoveCommand implements Subcommand {
  @Mixin LibraryOption db = new LibraryOption();

  @ArgGroup(multiplicity = "1")
  Wanted wanted = new Wanted();

  static final class Wanted {
    @Option(
        names = "--match",
        paramLabel = "ID",
        description = "The match's id, or its match_key if the id is shared; may be repeated.")
    List<String> matches = new ArrayList<>();

    @Option(
        names = "--corrections",
        paramLabel = "FILE",
        description = "Take back the corrections that this file gave.")
    @Nullable Path corrections;
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    int removed =
        wanted.corrections == null
            ? db.library().remove(wanted.matches)
            : db.library().removeCorrections(wanted.corrections);
    terminal.out().write(removed + " removed\n");
    return 0;
  }
}
