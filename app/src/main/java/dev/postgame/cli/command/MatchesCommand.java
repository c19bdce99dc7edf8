package dev.postgame.cli.command;

import dev.postgame.Postgame;
import dev.postgame.ReportFormat;
import dev.postgame.ReportWriter;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.model.Summary;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame matches}. */
@Command(
    description = "List the matches found, with their times and files.",
    footer = {"  postgame matches practice.zip", "  postgame matches logs --json"})
public final class MatchesCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Override
  public int run(Terminal terminal) throws IOException {
    Postgame postgame = inputs.postgame().withListingOnly();
    ReportWriter printer =
        (json ? ReportFormat.json() : terminal.text()).listing().open(terminal.out());
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    Summary summary =
        inputs.read(
            terminal,
            postgame,
            match -> {
              printer.write(match.report());
              problems.add(match.report());
            });
    printer.finish(summary);
    terminal.out().flush();
    problems.add(summary.problems());
    return problems.status();
  }
}
