package dev.postgame.cli;

import dev.postgame.engine.Settings;
import dev.postgame.library.Library;
import dev.postgame.library.Tally;
import dev.postgame.model.Problem;
import dev.postgame.model.Problems;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.output.Glyphs;
import dev.postgame.output.json.Json;
import dev.postgame.run.Input;
import dev.postgame.run.Request;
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
final class ImportCommand implements Task {
  @Mixin Inputs inputs = new Inputs();
  @Mixin LibraryFile db = new LibraryFile();

  @Option(names = "--json", description = "Print the summary as JSON.")
  boolean json;

  private long failed;

  private record Teller(Terminal terminal, Verdict verdict) implements Library.Observer {
    @Override
    public void read(Report report) {
      verdict.add(report);
    }

    @Override
    public void passedOver(Report report) {
      String message =
          "the library has a fuller version of this match, which was kept; to add a late log to it, import that together with the others";
      terminal.tell(
          Glyphs.safe(
              new Problem(report.id(), null, Severity.NOTE, "passed-over", message).toString()));
    }
  }

  @Override
  public int run(Terminal terminal) throws IOException {
    Request request = inputs.request(Settings.Depth.FIGURES, true);
    List<Input> paths = inputs.inputs(terminal);
    Verdict verdict = Verdict.onStandardError(terminal, false);
    String flags =
        List.of(
                Main.version(),
                request.settings().values(),
                new TreeSet<>(request.matchIds()),
                String.valueOf(inputs.game))
            .toString();
    Tally tally =
        db.library()
            .add(
                flags,
                new Teller(terminal, verdict),
                sink -> {
                  Problems problems = Inputs.read(terminal, paths, request, sink).problems();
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
