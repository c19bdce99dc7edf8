package dev.postgame.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.Postgame;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ExitStatus;
import dev.postgame.cli.terminal.ProblemReporter;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.mapping.draft.MappingDraft;
import dev.postgame.output.TerminalText;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.spi.ProblemLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code postgame mapping}. */
@Command(
    description = "Draft a mapping for your game's own telemetry: JSON, CSV or Parquet.",
    footer = {"  postgame mapping logs -o logs/mapping.yaml", "  postgame analyze logs --open"})
public final class MappingCommand implements Subcommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A file, a folder or an archive of one game's logs.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file, not to standard output.")
  @Nullable Path file;

  @Option(names = "--force", description = "Replace that file if it is there.")
  boolean force;

  @Override
  public int run(Terminal terminal) throws IOException {
    if (file == null && force) {
      terminal.tell("postgame: note: --force does nothing without -o");
    }
    ProblemLog log = new ProblemLog();
    Optional<MappingDraft> found =
        MappingDraft.of(
            paths, MappingDraft.gameIdFor(paths.get(0), Postgame.create().games()), log);
    ProblemReporter problems = ProblemReporter.onStandardError(terminal, false);
    problems.add(log.problems());
    MappingDraft draft =
        found.orElseThrow(
            () -> new CommandException("no rows of JSON, CSV or Parquet could be read"));
    if (file == null) {
      terminal.out().write(draft.yaml());
    } else {
      byte[] bytes = draft.yaml().getBytes(UTF_8);
      if (!force && Files.isRegularFile(file) && !Arrays.equals(Files.readAllBytes(file), bytes)) {
        throw new CommandException(file + " is there already, and differs; --force replaces it");
      }
      AtomicFile.write(file, out -> out.write(bytes));
      tellOf(draft, file, terminal);
    }
    if (!draft.usable()) {
      terminal.tell("postgame: no field seems to be the time; name it in the draft before use");
      return ExitStatus.FAILED;
    }
    return problems.status();
  }

  private static void tellOf(MappingDraft draft, Path written, Terminal terminal) {
    List<String> lines = new ArrayList<>(List.of("Wrote " + written + "."));
    draft.doubts().forEach(doubt -> lines.add("Check " + doubt));
    if (!draft.missing().isEmpty()) {
      lines.add("Not found: " + String.join(", ", draft.missing()) + ".");
    }
    lines.add("Use it with --mapping, or keep it in the logs' folder as mapping.yaml.");
    lines.stream().map(TerminalText::safe).forEach(terminal::tell);
  }
}
