package dev.postgame.cli.command;

import dev.postgame.LogInput;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.LibraryOption;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.ProgressLine;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.importing.ImportResult;
import dev.postgame.output.json.Json;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame import}. */
@Command(
    description =
        "Add matches to a library, for SQL and notebooks. Files that have not changed are not read again.",
    footer = {
      "  postgame import logs --db season.duckdb",
      "  postgame import --corrections fixes.yaml --db season.duckdb"
    })
public final class ImportCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();
  @Mixin LibraryOption db = new LibraryOption();

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  @Override
  public int run(Terminal terminal) throws IOException {
    Postgame postgame = inputs.postgame();
    List<LogInput> paths = inputs.hasOnlyCorrections() ? List.of() : inputs.inputs(terminal);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    Progress progress = new Progress();
    ImportResult result;
    try (ProgressLine unused = ProgressLine.of(terminal, progress)) {
      result = db.library().add(postgame, paths, problems::add, progress);
    }
    problems.add(result.problems());
    Map<String, Long> counts = result.counts();
    terminal
        .out()
        .write(
            (json
                    ? Json.text(counts)
                    : counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining(", ")))
                + "\n");
    return problems.status();
  }
}
