package dev.postgame.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.WinChanceFit;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.output.folder.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code postgame fit}. */
@Command(
    description = "Fit the chance to win to your own matches, and tell how well it does.",
    footer = {"  postgame fit logs -o logs/win-chance.yaml", "  postgame analyze logs --open"})
public final class FitCommand implements Subcommand {
  @Mixin InputOptions inputs = new InputOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Also write the model to this file.")
  @Nullable Path file;

  @Override
  public int run(Terminal terminal) throws IOException {
    WinChanceFit fit = new WinChanceFit();
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    problems.add(inputs.read(terminal, inputs.postgame(), fit).problems());
    if (fit.matchesUsed() == 0) {
      throw new CommandException("there is no finished match between two teams to fit on");
    }
    String yaml = fit.yaml();
    terminal.out().write(yaml);
    if (file != null) {
      AtomicFile.write(file, out -> out.write(yaml.getBytes(UTF_8)));
    }
    return problems.status();
  }
}
