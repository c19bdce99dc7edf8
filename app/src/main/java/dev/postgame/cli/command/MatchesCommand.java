package dev.postgame.cli.command;

import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.cli.terminal.UncheckedIo;
import dev.postgame.engine.Settings;
import dev.postgame.model.Summary;
import dev.postgame.output.Printer;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.text.ListPrinter;
import dev.postgame.run.RunRequest;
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
    RunRequest request = inputs.request(Settings.Depth.LIST, false);
    Printer printer =
        json ? new JsonPrinter(terminal.out(), false, false) : new ListPrinter(terminal.page());
    ProblemReporter verdict = ProblemReporter.onStandardError(terminal, false);
    Summary summary =
        inputs.read(
            terminal,
            request,
            match ->
                UncheckedIo.unchecked(
                    () -> {
                      printer.match(match.report());
                      verdict.add(match.report());
                    }));
    printer.finish(summary);
    terminal.out().flush();
    verdict.add(summary.problems());
    return verdict.status();
  }
}
