package dev.postgame.serve.app;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.library.Library;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.mapping.MappingChoice;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.WinChanceFile;
import dev.postgame.model.Report;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Reads logs into the library. */
public final class Imports {
  private final Library library;
  private final Postgame postgame;
  private final SavedMappings saved;
  private final Path uploads;

  Imports(Library library, Postgame postgame, SavedMappings saved, Path uploads) {
    this.library = library;
    this.postgame = postgame;
    this.saved = saved;
    this.uploads = uploads;
  }

  /** Returns the analyzer for these paths, with any mappings and model that lie beside them. */
  public Postgame analyzerFor(List<Path> paths) {
    try {
      return WinChanceFile.applyIfBeside(Mappings.beside(paths).applyTo(postgame), paths);
    } catch (IllegalArgumentException e) {
      throw new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(e.getMessage()));
    }
  }

  /**
   * Reads paths together, as {@code import} does, and returns once their matches are stored. Each
   * that is read goes to {@code onRead}. Logs that no game knows are tried with the saved mappings.
   */
  public ImportResult read(List<Path> paths, Task task, Consumer<Report> onRead)
      throws IOException {
    Postgame analyzer = analyzerFor(paths);
    List<Mappings.Written> known = saved.beside(analyzer);
    Mappings chosen =
        paths.equals(List.of(uploads))
            ? MappingChoice.forEachIn(uploads, known, analyzer)
            : MappingChoice.among(known, analyzer, paths);
    return read(chosen.applyTo(analyzer), paths, task, onRead);
  }

  /** Likewise, with this analyzer as it is. */
  public ImportResult read(Postgame analyzer, List<Path> paths, Task task, Consumer<Report> onRead)
      throws IOException {
    return library.add(
        analyzer,
        paths.stream().map(LogInput::of).toList(),
        report -> {
          task.stopIfCancelled();
          onRead.accept(report);
        },
        task.step("Reading the logs"));
  }
}
