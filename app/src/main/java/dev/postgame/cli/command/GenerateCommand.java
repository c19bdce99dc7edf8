package dev.postgame.cli.command;

import static java.util.Objects.requireNonNull;

import dev.postgame.cli.option.TimeConverter;
import dev.postgame.cli.terminal.ProgressLine;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.generate.Scenario;
import dev.postgame.generate.Simulation;
import dev.postgame.generate.Weapon;
import dev.postgame.output.folder.AtomicFile;
import dev.postgame.output.folder.FileNames;
import dev.postgame.spi.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
      "  postgame generate --matches 30 --tag build=2 --weapon smg.damage=+30%% -o build-2",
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
      names = "--tag",
      paramLabel = "KEY=VALUE",
      description = "A tag for the header, such as build=0.9.2; may be repeated.")
  Map<String, String> tags = new LinkedHashMap<>();

  @Option(
      names = "--weapon",
      paramLabel = "CHANGE",
      description = "Change a weapon, as in rifle.damage=16 or smg.range=-20%%; may be repeated.")
  List<String> weaponChanges = new ArrayList<>();

  @Option(
      names = "--move-every",
      paramLabel = "TIME",
      converter = TimeConverter.class,
      description = "Log each player's position only so often, for a smaller file (100ms).")
  long moveEveryMs;

  @Option(
      names = "--matches",
      paramLabel = "N",
      description = "Write so many, with the seeds from --seed on, into the folder that -o names.")
  @Nullable Integer matches;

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
    require(
        matches == null || (matches >= 1 && file != null), "--matches takes 1 or more, and -o DIR");
    List<Weapon> weapons = weapons();
    for (int number = 0; number < Objects.requireNonNullElse(matches, 1); number++) {
      Scenario scenario =
          new Scenario(
              seed + number,
              duration,
              Objects.requireNonNullElse(events, Long.MAX_VALUE),
              players,
              mode,
              faults,
              moveEveryMs,
              weapons,
              tags);
      Simulation simulation = new Simulation(scenario);
      try (ProgressLine unused =
          new ProgressLine(
              terminal, () -> "Generating: " + (int) (simulation.progress() * 100) + "%")) {
        write(simulation, matches == null ? file : fileInFolder(scenario), terminal);
      }
    }
    return 0;
  }

  private List<Weapon> weapons() {
    List<Weapon> weapons = Weapon.USUAL;
    try {
      for (String change : weaponChanges) {
        weapons = Weapon.changed(weapons, change);
      }
    } catch (IllegalArgumentException e) {
      throw new ParameterException(
          requireNonNull(command).commandLine(), "--weapon: " + e.getMessage());
    }
    return weapons;
  }

  private Path fileInFolder(Scenario scenario) {
    // The seed is set apart, since a long name is cut.
    return requireNonNull(file)
        .resolve(FileNames.safe(scenario.name()) + "-" + scenario.seed() + ".jsonl.gz");
  }

  private static void write(Simulation simulation, @Nullable Path file, Terminal terminal)
      throws IOException {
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
