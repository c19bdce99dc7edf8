package dev.postgame.cli.command;

import dev.postgame.Postgame;
import dev.postgame.Site;
import dev.postgame.cli.option.BalanceOption;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.LeagueOptions;
import dev.postgame.cli.option.OutputOptions;
import dev.postgame.cli.option.SourceOption;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.Library;
import dev.postgame.library.SiteSource;
import dev.postgame.model.Problems;
import dev.postgame.model.Severity;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code postgame site}. */
@Command(
    description = "Write the whole season as pages, or bring them up to date.",
    footer = {"  postgame site --db season.duckdb -o site", "  postgame site logs -o site"})
public final class SiteCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Mixin SourceOption source = new SourceOption();

  @Mixin BalanceOption balance = new BalanceOption();
  @Mixin LeagueOptions league = new LeagueOptions();

  @Mixin OutputOptions outputs = new OutputOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    if (!outputs.areWanted()) {
      throw inputs.wrongUsage("give -o DIR, or --open");
    }
    Library library = source.library(inputs);
    if (library != null && outputs.choosesHeatmaps()) {
      throw inputs.wrongUsage(
          "a library's reports are already made, so --db goes with no --heatmaps");
    }
    Postgame postgame =
        outputs.applyTo(league.applyTo(balance.applyTo(inputs.postgame()), inputs), inputs);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    try (Site site = outputs.open(postgame, inputs.threads())) {
      if (library != null) {
        SiteSource.Findings found = library.addTo(site, postgame);
        problems.add(found.ofCorrections());
        outputs.finish(site, found.all(), true, terminal);
      } else {
        Problems ofRun =
            inputs
                .read(
                    terminal,
                    postgame.withoutCopies().withoutTotals(),
                    outputs.receiver(site, problems::add))
                .problems();
        problems.add(ofRun);
        // A log that could not be read may hold a match that the site has.
        outputs.finish(site, ofRun, !ofRun.has(Severity.ERROR), terminal);
      }
    }
    return problems.status();
  }
}
