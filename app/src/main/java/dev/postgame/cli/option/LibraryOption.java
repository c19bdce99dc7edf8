package dev.postgame.cli.option;

import dev.postgame.library.Library;
import dev.postgame.serve.folder.AppFolder;
import dev.postgame.serve.folder.AppLock;
import dev.postgame.serve.folder.RunningApp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flag of every command that uses a library. */
public final class LibraryOption {
  @Option(
      names = "--db",
      required = true,
      paramLabel = "FILE",
      description = "The library: one DuckDB file or, to read, a folder of Parquet tables.")
  Path file = Path.of("");

  public Library library() throws IOException {
    return unlessInApp(file);
  }

  /** Returns the app that has the library open, if one has. */
  public Optional<RunningApp> app() throws IOException {
    return AppLock.holder(AppFolder.of(file));
  }

  static Library unlessInApp(Path file) throws IOException {
    Optional<RunningApp> app = AppLock.holder(AppFolder.of(file));
    if (app.isPresent()) {
      throw app.get().inTheWay("");
    }
    return new Library(file);
  }
}
