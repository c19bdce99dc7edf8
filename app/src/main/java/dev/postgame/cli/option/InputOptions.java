package dev.postgame.cli.option;

import static java.util.Objects.requireNonNull;

import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ProgressLine;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.engine.Game;
import dev.postgame.engine.Setting;
import dev.postgame.engine.Settings;
import dev.postgame.model.Summary;
import dev.postgame.run.Games;
import dev.postgame.run.Input;
import dev.postgame.run.MatchReceiver;
import dev.postgame.run.Progress;
import dev.postgame.run.Run;
import dev.postgame.run.RunRequest;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The paths and flags of every command that reads logs. */
public final class InputOptions {
  private static final int MOST_THREADS = 256;

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description = "A file, a folder, a .zip, a .gz or .zst file, or - for standard input.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--game",
      paramLabel = "GAME",
      completionCandidates = GameIds.class,
      description = "Read as this game, not by content: ${COMPLETION-CANDIDATES}.")
  public @Nullable String game;

  @Option(
      names = "--match",
      paramLabel = "ID",
      description = "Take only this match; may be repeated.")
  List<String> matchIds = new ArrayList<>();

  @Option(names = "--threads", paramLabel = "N", description = "Threads to use (all cores).")
  int threads = Runtime.getRuntime().availableProcessors();

  /** For help and shell completion. */
  static final class GameIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Games.ids().iterator();
    }
  }

  /** Adds the flags that games and analyses declare, under a heading for each owner. */
  public static void addSettings(CommandSpec command) {
    Map<String, List<Setting<?>>> byOwner = new LinkedHashMap<>();
    for (Setting<?> setting : Games.settings().values()) {
      String owners =
          Games.ALL.stream()
              .filter(
                  game ->
                      game.settings().stream().anyMatch(own -> own.name().equals(setting.name())))
              .map(Game::id)
              .collect(Collectors.joining(", "));
      byOwner
          .computeIfAbsent(owners.isEmpty() ? "heatmaps" : owners, unused -> new ArrayList<>())
          .add(setting);
    }
    byOwner.forEach(
        (owner, settings) -> {
          CommandLine.Model.ArgGroupSpec.Builder group =
              CommandLine.Model.ArgGroupSpec.builder()
                  .heading("%nFor " + owner + ":%n")
                  .validate(false);
          settings.forEach(setting -> group.addArg(option(setting)));
          command.addArgGroup(group.build());
        });
  }

  private static OptionSpec option(Setting<?> setting) {
    OptionSpec.Builder option =
        OptionSpec.builder("--" + setting.name())
            .description(setting.description().replace("%", "%%"));
    return (setting.label().isEmpty()
            ? option.type(boolean.class)
            : option.type(String.class).paramLabel(setting.label()))
        .build();
  }

  int threads() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw wrongUsage("--threads must be from 1 to " + MOST_THREADS);
    }
    return threads;
  }

  /** Returns a request for plain results to this depth. */
  public RunRequest request(Settings.Depth depth, boolean timelines) {
    return request(depth, Set.of(), false, timelines);
  }

  public RunRequest request(
      Settings.Depth depth, Set<String> heatmaps, boolean anonymize, boolean timelines) {
    Settings settings = new Settings(settings(), depth, heatmaps);
    try {
      if (!settings.values().isEmpty()) {
        Games.ALL.forEach(each -> each.check(settings));
      }
    } catch (IllegalArgumentException e) {
      throw wrongUsage(String.valueOf(e.getMessage()));
    }
    return new RunRequest(settings, game(), Set.copyOf(matchIds), threads(), anonymize, timelines);
  }

  /** Reads the paths, with progress on the terminal. */
  public Summary read(Terminal terminal, RunRequest request, MatchReceiver sink) {
    return read(terminal, inputs(terminal), request, sink);
  }

  public static Summary read(
      Terminal terminal, List<Input> inputs, RunRequest request, MatchReceiver sink) {
    Progress progress = new Progress();
    try (ProgressLine unused = ProgressLine.of(terminal, progress)) {
      return Run.of(inputs, request, sink, progress);
    }
  }

  public ParameterException wrongUsage(String message) {
    return new ParameterException(requireNonNull(command).commandLine(), message);
  }

  public List<Input> inputs(Terminal terminal) {
    if (paths.isEmpty()) {
      return usualFolders();
    }
    try {
      return paths.stream()
          .distinct()
          .map(
              path -> path.equals("-") ? Input.of(terminal.in(), "stdin") : Input.of(Path.of(path)))
          .toList();
    } catch (InvalidPathException e) {
      throw new CommandException(
          "the path " + e.getInput() + " cannot be used here: " + e.getReason());
    }
  }

  private List<Input> usualFolders() {
    Game chosen = game();
    List<Path> folders = chosen == null ? List.of() : chosen.usualFolders();
    if (folders.isEmpty()) {
      throw wrongUsage("Missing PATH: name a file or folder of logs");
    }
    return List.of(
        Input.of(
            folders.stream()
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow(
                    () ->
                        new CommandException(
                            "the game's usual log folder is not there, so name the path. Looked in:\n"
                                + folders.stream()
                                    .map(folder -> "  " + folder)
                                    .collect(Collectors.joining("\n"))))));
  }

  private @Nullable Game game() {
    try {
      return game == null ? null : Games.byId(game);
    } catch (IllegalArgumentException e) {
      throw wrongUsage("--game: " + e.getMessage());
    }
  }

  Map<String, String> settings() {
    Map<String, String> values = new TreeMap<>();
    CommandLine.ParseResult parsed = requireNonNull(command).commandLine().getParseResult();
    for (Setting<?> setting : Games.settings().values()) {
      OptionSpec option = parsed.matchedOption("--" + setting.name());
      if (option != null) {
        Object given = option.getValue();
        try {
          setting.check(given.toString());
        } catch (IllegalArgumentException e) {
          throw wrongUsage("--" + setting.name() + ": " + e.getMessage());
        }
        values.put(setting.name(), given.toString());
      }
    }
    return values;
  }
}
