package dev.postgame.cli.command;

import dev.postgame.Postgame;
import dev.postgame.ReportFormat;
import dev.postgame.ReportWriter;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.terminal.LongPathHeadings;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.cli.terminal.UncheckedIo;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.output.EventCountText;
import dev.postgame.output.TerminalText;
import java.io.IOException;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame validate}. */
@Command(
    description = "List the problems in logs. Exits with status 1 on a warning or an error.",
    footer = {"  postgame validate final.jsonl", "  postgame validate archive --json"})
public final class ValidateCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Option(names = "--strict", description = "Changes nothing: validate always fails on a warning.")
  boolean strict;

  @Override
  public int run(Terminal terminal) throws IOException {
    Postgame postgame = inputs.postgame();
    ReportWriter printer = json ? ReportFormat.json().open(terminal.out()) : null;
    Consumer<String> lines =
        line -> UncheckedIo.unchecked(() -> terminal.out().write(json ? "" : line + "\n"));
    ProblemReporter problems =
        new ProblemReporter(
            terminal.onScreen() ? new LongPathHeadings(lines) : lines, Integer.MAX_VALUE, true);
    Summary summary =
        inputs.read(
            terminal,
            postgame,
            match ->
                UncheckedIo.unchecked(
                    () -> {
                      Report report = match.report();
                      problems.add(report);
                      if (printer != null) {
                        printer.write(report);
                      } else {
                        terminal.out().flush();
                        terminal.tell(
                            TerminalText.safe(report.id()) + ": " + EventCountText.of(report));
                      }
                    }));
    problems.add(summary.problems());
    if (printer != null) {
      printer.finish(summary);
    }
    terminal.out().flush();
    if (!json && problems.status() == 0) {
      terminal.tell("No warnings or errors.");
    }
    return problems.status();
  }
}
