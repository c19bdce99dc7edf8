package dev.postgame.cli.option;

import static java.util.Objects.requireNonNull;

import dev.postgame.LogInput;
import dev.postgame.MatchReceiver;
import dev.postgame.Postgame;
import dev.postgame.Progress;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ProgressLine;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.mapping.Mappings;
import dev.postgame.mapping.WinChanceFile;
import dev.postgame.model.Summary;
import dev.postgame.spi.Game;
import dev.postgame.spi.Setting;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  /** The one setting that is about the files written, too. */
  static final String MAPS = "maps";

  private static final int MOST_THREADS = 256;

  @Spec(Spec.Target.MIXEE)
  @Nullable CommandSpec command;

  @Parameters(
      paramLabel = "PATH",
      arity = "0..*",
      description =
          "A file, a folder, an archive (zip, tar, 7z), a compressed file, or - for standard input.")
  List<String> paths = new ArrayList<>();

  @Option(
      names = "--game",
      paramLabel = "GAME",
      completionCandidates = GameIds.class,
      description = "Read as this game, not by content: ${COMPLETION-CANDIDATES}.")
  @Nullable String game;

  @Option(
      names = "--mapping",
      paramLabel = "FILE|NAME",
      description =
          "Read a game's own telemetry through this mapping. A mapping.yaml in the logs' folder needs no flag.")
  @Nullable String mapping;

  @Option(
      names = "--corrections",
      paramLabel = "FILE",
      description =
          "Apply these corrections. A corrections.yaml in the logs' folder needs no flag.")
  @Nullable Path corrections;

  @Option(
      names = "--match",
      paramLabel = "ID",
      description = "Take only this match; may be repeated.")
  List<String> matchIds = new ArrayList<>();

  @Option(names = "--threads", paramLabel = "N", description = "Threads to use (all cores).")
  public int threads = Runtime.getRuntime().availableProcessors();

  private final Map<OptionSpec, Setting<?>> settings = new LinkedHashMap<>();

  /** For help and shell completion. */
  static final class GameIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Installation.POSTGAME.games().stream().map(Game::id).iterator();
    }
  }

  /** Adds the flags that games and analyses declare, under a heading for each owner. */
  public void addSettings(CommandSpec into) {
    Map<String, CommandLine.Model.ArgGroupSpec.Builder> groups = new LinkedHashMap<>();
    for (Setting<?> setting : Installation.POSTGAME.settings()) {
      List<String> owners =
          Installation.POSTGAME.games().stream()
              .filter(
                  each ->
                      each.settings().stream().anyMatch(own -> own.name().equals(setting.name())))
              .map(Game::id)
              .toList();
      // A plug-in cannot know every flag that a command has, or will have.
      boolean taken = into.findOption(setting.name()) != null || setting.name().equals("help");
      OptionSpec option =
          option("--" + (taken ? owners.get(0) + "-" : "") + setting.name(), setting);
      settings.put(option, setting);
      groups
          .computeIfAbsent(
              owners.isEmpty() ? sharedHeading(setting) : String.join(", ", owners),
              owner ->
                  CommandLine.Model.ArgGroupSpec.builder()
                      .heading("%nFor " + owner + ":%n")
                      .validate(false))
          .addArg(option);
    }
    groups.values().forEach(group -> into.addArgGroup(group.build()));
  }

  private static String sharedHeading(Setting<?> setting) {
    return setting.name().startsWith("heatmap") ? "heatmaps" : "every game";
  }

  /** One that takes a value keeps all that it is given, for {@link RepeatedFlags}. */
  private static OptionSpec option(String name, Setting<?> setting) {
    OptionSpec.Builder option =
        OptionSpec.builder(name).description(setting.description().replace("%", "%%"));
    return (setting.label().isEmpty()
            ? option.type(boolean.class)
            : option.type(String[].class).arity("1").paramLabel(setting.label()))
        .build();
  }

  public List<String> paths() {
    return paths;
  }

  /**
   * Reads only this path from now on. It may have a mapping or corrections of its own beside it.
   */
  public void narrowTo(String path) {
    paths = List.of(path);
  }

  public int threads() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw wrongUsage("--threads must be from 1 to " + MOST_THREADS);
    }
    return threads;
  }

  /** Returns an analyzer with these flags. */
  public Postgame postgame() {
    return postgame(mappings());
  }

  /** Returns an analyzer with these flags, which reads through these mappings. */
  public Postgame postgame(Mappings mappings) {
    Postgame postgame =
        mappings.applyTo(Installation.POSTGAME.withThreads(threads()).withMatches(matchIds));
    postgame = corrections == null ? postgame : postgame.withCorrections(corrections);
    CommandLine.ParseResult parsed = requireNonNull(command).commandLine().getParseResult();
    String flag = "";
    try {
      for (Map.Entry<OptionSpec, Setting<?>> setting : settings.entrySet()) {
        if (parsed.hasMatchedOption(setting.getKey())) {
          flag = setting.getKey().longestName() + ": ";
          Object given = setting.getKey().getValue();
          postgame =
              postgame.withSetting(
                  setting.getValue().name(),
                  given instanceof String[] texts
                      ? RepeatedFlags.combined(setting.getValue(), List.of(texts))
                      : given.toString());
        }
      }
      flag = "";
      postgame = WinChanceFile.applyIfBeside(postgame, localPaths());
      flag = "--game: ";
      postgame = game == null ? postgame : postgame.withGame(game);
      flag = "";
      postgame.checkSettings();
    } catch (IllegalArgumentException e) {
      throw wrongUsage(flag + e.getMessage());
    }
    return postgame;
  }

  /** Returns the mapping that the flag names, or else those beside the logs. */
  public Mappings mappings() {
    if (mapping == null) {
      return Mappings.beside(localPaths());
    }
    if (game != null) {
      throw wrongUsage("--mapping names its own game, so leave out --game");
    }
    try {
      return Files.exists(path(mapping)) && !Files.isDirectory(path(mapping))
          ? Mappings.read(path(mapping))
          : Mappings.named(mapping);
    } catch (IllegalArgumentException e) {
      throw wrongUsage("--mapping: " + e.getMessage());
    }
  }

  /** Returns whether any path or flag was given that only logs can follow. */
  public boolean isAboutLogs() {
    return !paths.isEmpty()
        || game != null
        || mapping != null
        || !matchIds.isEmpty()
        || postgame().settingValues().keySet().stream().anyMatch(name -> !name.equals(MAPS));
  }

  /** Returns the paths if they are all that was given, beside these flags; and else nothing. */
  public List<Path> pathsWithOnly(Set<String> flags) {
    boolean plain =
        !paths.contains("-")
            && requireNonNull(command).commandLine().getParseResult().matchedOptions().stream()
                .allMatch(option -> flags.contains(option.longestName()));
    return plain ? localPaths() : List.of();
  }

  /** Returns whether corrections were given, and no logs. */
  public boolean hasOnlyCorrections() {
    return corrections != null && !isAboutLogs();
  }

  /** Reads the paths, with progress on the terminal. */
  public Summary read(Terminal terminal, Postgame postgame, MatchReceiver receiver) {
    List<LogInput> inputs = inputs(terminal);
    Progress progress = new Progress();
    try (ProgressLine unused = ProgressLine.of(terminal, progress)) {
      return postgame.read(inputs, receiver, progress);
    }
  }

  public ParameterException wrongUsage(String message) {
    return new ParameterException(requireNonNull(command).commandLine(), message);
  }

  public List<LogInput> inputs(Terminal terminal) {
    if (paths.isEmpty()) {
      return usualFolders();
    }
    return paths.stream()
        .distinct()
        .map(
            path ->
                path.equals("-") ? LogInput.of(terminal.in(), "stdin") : LogInput.of(path(path)))
        .toList();
  }

  private List<Path> localPaths() {
    return paths.stream().filter(path -> !path.equals("-")).map(InputOptions::path).toList();
  }

  private static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new CommandException(
          "the path " + e.getInput() + " cannot be used here: " + e.getReason());
    }
  }

  private List<LogInput> usualFolders() {
    List<Path> folders = postgame().usualFolders();
    if (folders.isEmpty()) {
      throw wrongUsage("Missing PATH: name a file or folder of logs");
    }
    List<LogInput> found = folders.stream().filter(Files::isDirectory).map(LogInput::of).toList();
    if (found.isEmpty()) {
      throw new CommandException(
          "the game's usual log folder is not there, so name the path. Looked in:\n"
              + folders.stream().map(folder -> "  " + folder).collect(Collectors.joining("\n")));
    }
    return found;
  }
}
