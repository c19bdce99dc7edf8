package dev.postgame.cli.command;

import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.cli.terminal.UncheckedIo;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.ReplayCopies;
import dev.postgame.model.Problem;
import dev.postgame.model.Report;
import dev.postgame.model.Severity;
import dev.postgame.model.Summary;
import dev.postgame.output.TerminalText;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame convert}. */
@Command(
    description = "Write a game's own telemetry as replays, through a mapping.",
    footer = {
      "  postgame convert logs --mapping game.yaml -o replays",
      "  postgame convert logs --match final > final.jsonl"
    })
public final class ConvertCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "Write a file for each match into this folder, not to standard output.")
  @Nullable Path folder;

  private int written;

  @Override
  public int run(Terminal terminal) throws IOException {
    Mappings mappings = inputs.mappings();
    if (mappings.isEmpty()) {
      throw inputs.wrongUsage("there is no mapping.yaml in the logs' folder, so give --mapping");
    }
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    try (ReplayCopies replays = new ReplayCopies()) {
      Summary summary =
          inputs.read(
              terminal,
              inputs.postgame(mappings.copyingTo(replays)),
              match -> {
                problems.add(match.report());
                UncheckedIo.unchecked(() -> write(match.report(), replays, terminal));
              });
      problems.add(summary.problems());
    }
    if (folder != null && written > 0) {
      String count = written == 1 ? "1 replay" : written + " replays";
      terminal.tell(TerminalText.safe("Wrote " + count + " into " + folder + "."));
    }
    return problems.status();
  }

  private void write(Report match, ReplayCopies replays, Terminal terminal) throws IOException {
    if (!replays.has(match)) {
      String message = "passed over: no mapping reads this match";
      terminal.tell(
          TerminalText.safe(
              new Problem(match.id(), null, Severity.NOTE, "passed-over", message).toString()));
      return;
    }
    if (folder == null) {
      replays.writeTo(terminal.out(), match);
    } else {
      replays.writeInto(folder, match);
    }
    written++;
  }
}
