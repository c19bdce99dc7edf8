package dev.postgame.cli.command;

import dev.postgame.Postgame;
import dev.postgame.ReportWriter;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.OutputOptions;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.library.Library;
import dev.postgame.model.Summary;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame site}. */
@Command(
    description = "Write every page, from logs or from a library.",
    footer = {"  postgame site --db season.duckdb -o site", "  postgame site logs -o site"})
public final class SiteCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Option(
      names = "--db",
      paramLabel = "FILE",
      description = "Take the matches from this library, not from logs.")
  @Nullable Path db;

  @Mixin OutputOptions outputs = new OutputOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    if (!outputs.areWanted()) {
      throw inputs.wrongUsage("give -o DIR, or --open");
    }
    if (db != null && (inputs.isAboutLogs() || outputs.choosesHeatmaps())) {
      throw inputs.wrongUsage(
          "a library's reports are already made, so --db goes with no path, no --heatmaps and no flag for reading logs");
    }
    Postgame postgame = outputs.applyTo(inputs.postgame(), inputs);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    try (ReportWriter folder = outputs.open(postgame, inputs.threads())) {
      Summary summary =
          db != null
              ? new Library(db)
                  .read(
                      postgame,
                      report -> {
                        folder.write(report);
                        outputs.add(report);
                      })
              : inputs.read(
                  terminal,
                  postgame,
                  match -> {
                    folder.write(match.report());
                    problems.add(match.report());
                    outputs.add(match.report());
                  });
      folder.finish(summary);
      problems.add(summary.problems());
      if (folder.frontPage() == null && problems.status() == 0) {
        throw new CommandException("the library has no match");
      }
      outputs.present(folder.frontPage(), terminal);
    }
    return problems.status();
  }
}
