package dev.postgame.cli.command;

import dev.postgame.Postgame;
import dev.postgame.ReportWriter;
import dev.postgame.cli.option.BalanceOption;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.OutputOptions;
import dev.postgame.cli.option.SourceOption;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code postgame site}. */
@Command(
    description = "Write every page, from logs or from a library.",
    footer = {"  postgame site --db season.duckdb -o site", "  postgame site logs -o site"})
public final class SiteCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Mixin SourceOption source = new SourceOption();

  @Mixin BalanceOption balance = new BalanceOption();
  @Mixin OutputOptions outputs = new OutputOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    if (!outputs.areWanted()) {
      throw inputs.wrongUsage("give -o DIR, or --open");
    }
    if (source.library(inputs) != null && outputs.choosesHeatmaps()) {
      throw inputs.wrongUsage(
          "a library's reports are already made, so --db goes with no --heatmaps");
    }
    Postgame postgame = outputs.applyTo(balance.applyTo(inputs.postgame()), inputs);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    try (ReportWriter folder = outputs.open(postgame, inputs.threads())) {
      folder.finish(
          source.read(
              inputs,
              postgame,
              terminal,
              problems,
              report -> {
                folder.write(report);
                outputs.add(report);
              }));
      outputs.present(folder.frontPage(), terminal);
    }
    return problems.status();
  }
}
