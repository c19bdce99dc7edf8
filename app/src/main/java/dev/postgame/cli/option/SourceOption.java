package dev.postgame.cli.option;

import dev.postgame.Postgame;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.Library;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * Where a command that takes matches together gets them: from logs, or with {@code --db} from a
 * library.
 */
public final class SourceOption {
  private interface Reading {
    Summary of(Library library, Postgame postgame, Consumer<Report> consumer) throws IOException;
  }

  @Option(
      names = "--db",
      paramLabel = "FILE",
      description = "Take the matches from this library, not from logs.")
  @Nullable Path db;

  /** Returns the library, or null if logs are to be read. */
  public @Nullable Library library(InputOptions inputs) throws IOException {
    if (db != null && inputs.isAboutLogs()) {
      throw inputs.wrongUsage(
          "a library's reports are already made, so --db goes with no path and no flag for reading logs");
    }
    if (db == null) {
      return null;
    }
    Library library = LibraryOption.unlessInApp(db);
    return inputs.corrections == null ? library : library.withCorrections(inputs.corrections);
  }

  /**
   * Hands over each match once, corrected. The problems of the run go to the reporter, and so do
   * those of each match that is read from logs.
   */
  public Summary read(
      InputOptions inputs,
      Postgame postgame,
      Terminal terminal,
      ProblemReporter problems,
      Consumer<Report> consumer)
      throws IOException {
    return read(inputs, postgame, terminal, problems, consumer, Library::read);
  }

  /** Like {@link #read}, but a library gives only {@link Library#readResults results}. */
  public Summary readResults(
      InputOptions inputs,
      Postgame postgame,
      Terminal terminal,
      ProblemReporter problems,
      Consumer<Report> consumer)
      throws IOException {
    return read(inputs, postgame, terminal, problems, consumer, Library::readResults);
  }

  /** Like {@link #read}, but a library gives only {@link Library#readFigures figures}. */
  public Summary readFigures(
      InputOptions inputs,
      Postgame postgame,
      Terminal terminal,
      ProblemReporter problems,
      Consumer<Report> consumer)
      throws IOException {
    return read(inputs, postgame, terminal, problems, consumer, Library::readFigures);
  }

  private Summary read(
      InputOptions inputs,
      Postgame postgame,
      Terminal terminal,
      ProblemReporter problems,
      Consumer<Report> consumer,
      Reading reading)
      throws IOException {
    Library library = library(inputs);
    Summary summary =
        library != null
            ? reading.of(library, postgame, consumer)
            : inputs.read(
                terminal,
                postgame.withoutCopies(),
                match -> {
                  consumer.accept(match.report());
                  problems.addOneOfMany(match.report());
                });
    problems.endOfMany();
    problems.add(summary.problems());
    return summary;
  }
}
