package dev.postgame.cli.command;

import dev.postgame.Postgame;
import dev.postgame.ReportFormat;
import dev.postgame.ReportWriter;
import dev.postgame.cli.option.FormatOptions;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.LeagueOptions;
import dev.postgame.cli.option.SourceOption;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame standings}. */
@Command(
    description = "Print the league table, series and ratings, from logs or from a library.",
    footer = {
      "  postgame standings logs",
      "  postgame standings --db season.duckdb --points 2,1,0 --points-for series",
      "  postgame standings logs --table head_to_head --format csv"
    })
public final class StandingsCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();
  @Mixin SourceOption source = new SourceOption();
  @Mixin LeagueOptions league = new LeagueOptions();
  @Mixin FormatOptions formats = new FormatOptions();

  @Option(
      names = "--table",
      paramLabel = "NAME",
      description =
          "Print only this table, whole: teams (as CSV does), series, players, head_to_head, maps, sides, predictions, uncounted or corrections.")
  @Nullable String table;

  @Override
  public int run(Terminal terminal) throws IOException {
    Postgame postgame = league.applyTo(inputs.postgame(), inputs);
    ReportWriter printer = printer(terminal, postgame);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    printer.finish(source.readResults(inputs, postgame, terminal, problems, printer::write));
    return problems.status();
  }

  private ReportWriter printer(Terminal terminal, Postgame postgame) throws IOException {
    ReportFormat format = formats.forReports(terminal).standings(postgame);
    if (table != null && formats.chosen() != FormatOptions.Format.JSON) {
      format.table(table);
    }
    try {
      return format.open(terminal.out());
    } catch (IllegalArgumentException e) {
      throw inputs.wrongUsage("--table: " + e.getMessage());
    }
  }
}
