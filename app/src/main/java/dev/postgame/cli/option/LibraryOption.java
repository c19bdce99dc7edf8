package dev.postgame.cli.option;

import dev.postgame.library.Library;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The flag of every command that uses a library. */
public final class LibraryOption {
  @Option(
      names = "--db",
      required = true,
      paramLabel = "FILE",
      description = "The library: one DuckDB file.")
  Path file = Path.of("");

  public Library library() {
    return new Library(file);
  }
}
