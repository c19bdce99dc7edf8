package dev.postgame.cli.command;

import static java.util.Objects.requireNonNull;

import dev.postgame.cli.option.TimeConverter;
import dev.postgame.cli.terminal.ProgressLine;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.generate.Scenario;
import dev.postgame.generate.Simulation;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.spi.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code postgame generate}. */
@Command(
    description = "Write a simulated match as a replay. The same flags give the same bytes.",
    footer = {
      "  postgame generate --seed 7 --duration 10m -o match.jsonl",
      "  postgame generate --mode rounds --faults 0.001 | postgame validate -"
    })
public final class GenerateCommand implements Subcommand {
  private static final long USUAL_DURATION_MS = 600_000;

  @Spec @Nullable CommandSpec command;

  @Option(names = "--seed", paramLabel = "N", description = "Picks the match (1).")
  long seed = 1;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "How long it lasts, such as 90s or 10m (10m).")
  @Nullable Long durationMs;

  @Option(names = "--events", paramLabel = "N", description = "Or how many events it has.")
  @Nullable Long events;

  @Option(names = "--players", paramLabel = "N", description = "How many play, in two teams (10).")
  int players = 10;

  @Option(
      names = "--mode",
      paramLabel = "MODE",
      description = "deathmatch (the default) or rounds.")
  Scenario.Mode mode = Scenario.Mode.DEATHMATCH;

  @Option(
      names = "--faults",
      paramLabel = "RATE",
      description = "The share of lines to damage or lose, from 0 to 1 (0).")
  double faults;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write to this file, gzipped if it ends in .gz, not to standard output.")
  @Nullable Path file;

  @Override
  public int run(Terminal terminal) throws IOException {
    require(durationMs == null || events == null, "give --duration or --events, not both");
    require(
        durationMs == null || durationMs <= Limits.MATCH_MS, "--duration must be at most 366 days");
    require(events == null || events >= 1, "--events must be at least 1");
    require(
        players >= 2 && players <= Limits.PLAYERS, "--players must be from 2 to " + Limits.PLAYERS);
    require(faults >= 0 && faults <= 1, "--faults must be from 0 to 1");
    long duration =
        events == null
            ? Objects.requireNonNullElse(durationMs, USUAL_DURATION_MS)
            : Limits.MATCH_MS;
    Simulation simulation =
        new Simulation(
            new Scenario(
                seed,
                duration,
                Objects.requireNonNullElse(events, Long.MAX_VALUE),
                players,
                mode,
                faults));
    try (ProgressLine unused =
        new ProgressLine(
            terminal, () -> "Generating: " + (int) (simulation.progress() * 100) + "%")) {
      write(simulation, terminal);
    }
    return 0;
  }

  private void write(Simulation simulation, Terminal terminal) throws IOException {
    if (file == null || file.toString().equals("-")) {
      simulation.writeTo(terminal.rawOut());
    } else if (Files.exists(file) && !Files.isRegularFile(file)) {
      // A device or a pipe must be written to, not replaced.
      try (OutputStream out = Files.newOutputStream(file)) {
        simulation.writeTo(out);
      }
    } else if (file.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
      AtomicFile.write(
          file,
          out -> {
            try (OutputStream zipped = new GZIPOutputStream(out, 1 << 16)) {
              simulation.writeTo(zipped);
            }
          });
    } else {
      AtomicFile.write(file, simulation::writeTo);
    }
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw new ParameterException(requireNonNull(command).commandLine(), message);
    }
  }
}
