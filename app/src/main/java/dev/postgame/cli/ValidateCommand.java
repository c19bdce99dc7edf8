package dev.postgame.cli;

import dev.postgame.engine.Settings;
import dev.postgame.model.Report;
import dev.postgame.model.Summary;
import dev.postgame.output.Glyphs;
import dev.postgame.output.Printer;
import dev.postgame.output.json.JsonPrinter;
import dev.postgame.output.text.TextPrinter;
import dev.postgame.run.Request;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame validate}. */
@Command(
    description = "List the problems in logs. Exits with status 1 on a warning or an error.",
    footer = {"  postgame validate final.jsonl", "  postgame validate archive --json"})
final class ValidateCommand implements Task {
  @Mixin Inputs inputs = new Inputs();

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Option(names = "--strict", description = "Changes nothing: validate always fails on a warning.")
  boolean strict;

  @Override
  public int run(Terminal terminal) throws IOException {
    Request request = inputs.request(Settings.Depth.FIGURES, false);
    Printer printer = json ? new JsonPrinter(terminal.out(), true, false) : null;
    Verdict verdict =
        new Verdict(
            line -> Io.unchecked(() -> terminal.out().write(json ? "" : line + "\n")),
            Integer.MAX_VALUE,
            true);
    Summary summary =
        inputs.read(
            terminal,
            request,
            match ->
                Io.unchecked(
                    () -> {
                      Report report = match.report();
                      verdict.add(report);
                      if (printer != null) {
                        printer.match(report);
                      } else {
                        terminal.out().flush();
                        terminal.tell(Glyphs.safe(report.id()) + ": " + TextPrinter.trust(report));
                      }
                    }));
    verdict.add(summary.problems());
    if (printer != null) {
      printer.finish(summary);
    }
    terminal.out().flush();
    if (!json && verdict.status() == 0) {
      terminal.tell("No warnings or errors.");
    }
    return verdict.status();
  }
}
