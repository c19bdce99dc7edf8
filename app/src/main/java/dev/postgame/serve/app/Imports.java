package dev.postgame.serve.app;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.library.Library;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.WinChanceFile;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.report.MergedProblems;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads logs into the library. */
public final class Imports {
  /** Some paths, and the analyzer that reads them together. */
  public record Reading(Postgame postgame, List<Path> paths) {}

  /** Decides how paths are read. It may part them into several readings. */
  public interface Planner {
    List<Reading> plan(Reading whole) throws IOException;
  }

  private final Library library;
  private final Postgame postgame;
  private volatile Planner planner = List::of;

  Imports(Library library, Postgame postgame) {
    this.library = library;
    this.postgame = postgame;
  }

  public void planWith(Planner chosen) {
    planner = chosen;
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
   * that is read goes to {@code onRead}.
   */
  public ImportResult read(List<Path> paths, Task task, Consumer<Report> onRead)
      throws IOException {
    long added = 0;
    long replaced = 0;
    long unchanged = 0;
    List<Problems> problems = new ArrayList<>();
    for (Reading reading : planner.plan(new Reading(analyzerFor(paths), paths))) {
      ImportResult result =
          library.add(
              reading.postgame(),
              reading.paths().stream().map(LogInput::of).toList(),
              report -> {
                task.stopIfCancelled();
                onRead.accept(report);
              },
              task.step("Reading the logs"));
      added += result.added();
      replaced += result.replaced();
      unchanged += result.unchanged();
      problems.add(result.problems());
    }
    return new ImportResult(added, replaced, unchanged, MergedProblems.of(problems));
  }
}
