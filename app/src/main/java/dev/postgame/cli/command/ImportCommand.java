package dev.postgame.cli.command;

import dev.postgame.cli.Main;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.LibraryOption;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.engine.Settings;
import dev.postgame.library.Library;
import dev.postgame.library.importing.ImportCounts;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.TerminalText;
import dev.postgame.output.json.Json;
import dev.postgame.run.Input;
import dev.postgame.run.RunRequest;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame import}. */
@Command(
    description =
        "Add matches to a library, for SQL and notebooks. Files that have not changed are not read again.",
    footer = {"  postgame import logs --db season.duckdb"})
public final class ImportCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();
  @Mixin LibraryOption db = new LibraryOption();

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  private long failed;

  private record TerminalObserver(Terminal terminal, ProblemReporter verdict)
      implements Library.Observer {
    @Override
    public void read(Report report) {
      verdict.add(report);
    }

    @Override
    public void passedOver(Report report) {
      String message =
          "the library has a fuller version of this match, which was kept; to add a late log to it, import that together with the others";
      terminal.tell(
          TerminalText.safe(
              new Problem(report.id(), null, Severity.NOTE, "passed-over", message).toString()));
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    RunRequest request = inputs.request(Settings.Depth.FIGURES, true);
    List<Input> paths = inputs.inputs(terminal);
    ProblemReporter verdict = ProblemReporter.onStandardError(terminal, false);
    String flags =
        List.of(
                Main.version(),
                request.settings().values(),
                new TreeSet<>(request.matchIds()),
                String.valueOf(inputs.game))
            .toString();
    ImportCounts tally =
        db.library()
            .add(
                flags,
                new TerminalObserver(terminal, verdict),
                sink -> {
                  Problems problems = InputOptions.read(terminal, paths, request, sink).problems();
                  verdict.add(problems);
                  failed =
                      problems.listed().stream()
                          .filter(
                              problem ->
                                  problem.severity() == Severity.ERROR
                                      && !problem.code().equals("no-match"))
                          .map(Problem::code)
                          .distinct()
                          .mapToLong(code -> problems.counts().getOrDefault(code, 0L))
                          .sum();
                });
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put("added", tally.added());
    counts.put("replaced", tally.replaced());
    counts.put("unchanged", tally.unchanged());
    counts.put("failed", failed);
    terminal
        .out()
        .write(
            (json
                    ? Json.text(counts)
                    : counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(Collectors.joining(", ")))
                + "\n");
    return verdict.status();
  }
}
