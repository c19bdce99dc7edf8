package dev.postgame.cli.command;

import dev.postgame.Comparer;
import dev.postgame.Postgame;
import dev.postgame.ReportFolder;
import dev.postgame.ReportFormat;
import dev.postgame.cli.option.CompareOptions;
import dev.postgame.cli.option.FormatOptions;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.OutputOptions;
import dev.postgame.cli.option.SourceOption;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ExitStatus;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.model.Comparison;
import dev.postgame.model.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code postgame compare}. */
@Command(
    description = "Tell what differs between two groups of matches, and what may be chance.",
    modelTransformer = CompareCommand.WithoutMatchPictures.class,
    footer = {
      "  postgame compare old-build new-build --open",
      "  postgame compare --db season.duckdb --by build --a 0.9.1 --b 0.9.2 --like map",
      "  postgame compare logs --at 2030-05-17 --format markdown",
      "  postgame compare main branch --at-most weapons.kill_share=40%% --fail-on-change"
    })
public final class CompareCommand implements Subcommand {
  /** Takes out the flags that a comparison's pictures cannot follow. */
  static final class WithoutMatchPictures implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
      return command.remove(command.findOption("--per")).remove(command.findOption("--blur"));
    }
  }

  @Mixin InputOptions inputs = new InputOptions();
  @Mixin SourceOption source = new SourceOption();
  @Mixin CompareOptions options = new CompareOptions();

  @Option(names = "--fail-on-change", description = "Exit with 1 if any change is clear.")
  boolean failOnChange;

  @Mixin FormatOptions formats = new FormatOptions();

  @Option(names = "--all", description = "Print every figure, as JSON and CSV always do.")
  boolean all;

  @Mixin OutputOptions outputs = new OutputOptions();

  @Override
  public int run(Terminal terminal) throws IOException {
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    Postgame postgame = inputs.postgame();
    if (source.library(inputs) != null && outputs.choosesHeatmaps()) {
      throw inputs.wrongUsage("a library's heatmaps are already made, so leave out --heatmaps");
    }
    ReportFolder files = outputs.areWanted() ? outputs.files(postgame) : null;
    Comparison comparison;
    try {
      comparison =
          (options.makeGroups()
                  ? byFlags(postgame, terminal, problems)
                  : byPaths(postgame, terminal, problems))
              .finish();
    } catch (IllegalArgumentException e) {
      String message = String.valueOf(e.getMessage());
      // After a log that could not be read, the flags may be right.
      throw problems.status() == 0 ? inputs.wrongUsage(message) : new CommandException(message);
    }
    // The verdict is still wanted when a reader such as head has had enough.
    Terminal patient = terminal.ignoringClosedPipe();
    ReportFormat format = formats.forReports(patient);
    format.write(comparison, all, patient.out());
    patient.out().flush();
    if (files != null) {
      outputs.present(files.write(comparison), terminal);
    }
    boolean fails =
        comparison.breaksBound() || (failOnChange && !comparison.clearChanges().isEmpty());
    return fails ? ExitStatus.FAILED : problems.status();
  }

  private Comparer byFlags(Postgame postgame, Terminal terminal, ProblemReporter problems)
      throws IOException {
    Comparer comparer = options.byFlags(postgame);
    read(terminal, problems, comparer::add);
    return comparer;
  }

  private Comparer byPaths(Postgame postgame, Terminal terminal, ProblemReporter problems)
      throws IOException {
    List<String> paths = inputs.paths();
    if (source.library(inputs) != null || paths.size() != 2) {
      throw inputs.wrongUsage(
          "give two paths, or say how to make two groups, as with --by build or --at DATE");
    }
    List<String> names = paths.stream().map(CompareCommand::lastPart).distinct().toList();
    List<String> shown = names.size() == 2 ? names : paths;
    Comparer comparer = options.withRules(Comparer.between(postgame, shown.get(0), shown.get(1)));
    inputs.narrowTo(paths.get(0));
    read(terminal, problems, comparer::addToA);
    inputs.narrowTo(paths.get(1));
    read(terminal, problems, comparer::addToB);
    return comparer;
  }

  private void read(Terminal terminal, ProblemReporter problems, Consumer<Report> group)
      throws IOException {
    Postgame postgame = outputs.applyTo(inputs.postgame(), inputs);
    Consumer<Report> consumer = group.andThen(outputs::add);
    if (outputs.areWanted()) {
      source.read(inputs, postgame, terminal, problems, consumer);
    } else {
      source.readFigures(inputs, postgame, terminal, problems, consumer);
    }
  }

  private static String lastPart(String path) {
    return Objects.toString(Path.of(path).normalize().getFileName(), path)
        .replaceFirst("(?i)(?<=.)(\\.(zip|7z|tar|tgz|gz|xz|bz2|zst))+$", "");
  }
}
