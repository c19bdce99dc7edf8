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
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.serve.folder.RunningApp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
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
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    Optional<RunningApp> app = db.app();
    Map<String, Long> counts =
        app.isPresent() ? addThrough(app.get(), terminal, problems) : add(terminal, problems);
    terminal.out().write((json ? Json.text(counts) : inWords(counts)) + "\n");
    return problems.status();
  }

  private Map<String, Long> add(Terminal terminal, ProblemReporter problems) throws IOException {
    Postgame postgame = inputs.postgame();
    List<LogInput> paths = inputs.hasOnlyCorrections() ? List.of() : inputs.inputs(terminal);
    Progress progress = new Progress();
    ImportResult result;
    try (ProgressLine unused = ProgressLine.of(terminal, progress)) {
      result = db.library().add(postgame, paths, problems::add, progress);
    }
    problems.add(result.problems());
    return result.counts();
  }

  private Map<String, Long> addThrough(
      RunningApp app, Terminal terminal, ProblemReporter problems) {
    List<Path> paths = inputs.pathsWithOnly(Set.of("--db", "--json"));
    if (paths.isEmpty()) {
      throw app.inTheWay(
          "; or give only files and folders, and no flag but --json, which works through the app");
    }
    AtomicReference<String> progress = new AtomicReference<>("");
    JsonValue result;
    try (ProgressLine unused = new ProgressLine(terminal, progress::get)) {
      result =
          app.add(
              paths,
              task ->
                  progress.set(
                      ProgressLine.reading(
                          task.get("read_bytes").whole(),
                          task.get("total_bytes").whole(),
                          task.get("matches").whole())));
    }
    return countsOf(result, problems);
  }

  static String inWords(Map<String, Long> counts) {
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(Collectors.joining(", "));
  }

  /** Takes the result of an import by the app, and reports its problems. */
  static Map<String, Long> countsOf(JsonValue result, ProblemReporter problems) {
    problems.add(ReportDecoder.problems(result.get("problems")));
    return result.get("counts").fields(JsonValue::whole);
  }
}
