package dev.postgame.cli;

import static java.util.Objects.requireNonNull;

import dev.postgame.Postgame;
import dev.postgame.cli.command.AnalyzeCommand;
import dev.postgame.cli.command.CompareCommand;
import dev.postgame.cli.command.ConvertCommand;
import dev.postgame.cli.command.EventsCommand;
import dev.postgame.cli.command.ExportCommand;
import dev.postgame.cli.command.FitCommand;
import dev.postgame.cli.command.GenerateCommand;
import dev.postgame.cli.command.ImportCommand;
import dev.postgame.cli.command.MappingCommand;
import dev.postgame.cli.command.MatchesCommand;
import dev.postgame.cli.command.QueryCommand;
import dev.postgame.cli.command.RemoveCommand;
import dev.postgame.cli.command.ServeCommand;
import dev.postgame.cli.command.SiteCommand;
import dev.postgame.cli.command.StandingsCommand;
import dev.postgame.cli.command.StateCommand;
import dev.postgame.cli.command.Subcommand;
import dev.postgame.cli.command.ValidateCommand;
import dev.postgame.cli.launch.ClassArchive;
import dev.postgame.cli.launch.ExitDeadline;
import dev.postgame.cli.launch.WindowsArguments;
import dev.postgame.cli.option.InputOptions;
import dev.postgame.cli.option.RepeatedFlags;
import dev.postgame.cli.option.UnusedFlags;
import dev.postgame.cli.terminal.CommandException;
import dev.postgame.cli.terminal.ExitStatus;
import dev.postgame.cli.terminal.Terminal;
import dev.postgame.input.IoFailures;
import dev.postgame.library.store.LibraryException;
import dev.postgame.output.TerminalText;
import dev.postgame.spi.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code postgame} command. */
@Command(
    name = "postgame",
    synopsisSubcommandLabel = "COMMAND",
    description = "Turns raw game logs into an account of each match.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  postgame serve                     do it all in the browser",
      "  postgame analyze logs --open       open a report in the browser",
      "  postgame analyze logs -o out       write reports, tables and heatmaps",
      "  postgame validate match.jsonl      list what is wrong with a log",
      "  postgame analyze --help            see a command's flags",
      "",
      "Exit status: 0 done; 1 an input could not be analyzed, or no match was found;",
      "2 wrong usage."
    })
public final class Main {

  private static final List<String> COMMANDS =
      List.of(
          "analyze",
          "matches",
          "validate",
          "events",
          "state",
          "mapping",
          "convert",
          "fit",
          "generate",
          "import",
          "query",
          "export",
          "remove",
          "standings",
          "compare",
          "site",
          "serve");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean versionAsked;

  private Main() {}

  public static void main(String[] args) {
    System.setProperty("java.awt.headless", "true");
    // No flag takes these types, and loading them would slow the start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    Terminal terminal = Terminal.ofProcess();
    boolean windows = Boolean.getBoolean("postgame.windowsLauncher");
    String[] words =
        windows ? WindowsArguments.read(System.getenv(), COMMANDS).toArray(new String[0]) : args;
    if (words.length > 0 && words[0].equals("serve")) {
      // The app runs for long enough, and need not wait.
      new Thread(() -> ClassArchive.renew(terminal), "class archive").start();
    } else {
      ClassArchive.renew(terminal);
    }
    int status = run(terminal, words);
    if (windows) {
      ExitDeadline.set(status);
    }
    System.exit(status);
  }

  /** Runs a command and returns its exit status. */
  public static int run(Terminal terminal, String... args) {
    CommandLine line = commandLine(terminal, commandsFor(List.of(args)), List.of(args));
    try {
      CommandLine.ParseResult parsed = line.parseArgs(args);
      int status = CommandLine.printHelpIfRequested(parsed) ? 0 : execute(parsed, terminal);
      terminal.out().flush();
      return status;
    } catch (ParameterException e) {
      return wrongUsage(e, terminal);
    } catch (IOException | UncheckedIOException e) {
      return cannotWrite(
          e instanceof UncheckedIOException unchecked
              ? requireNonNull(unchecked.getCause())
              : (IOException) e,
          terminal);
    } catch (CommandException | LibraryException e) {
      return fail(String.valueOf(e.getMessage()), terminal);
    } catch (InputException e) {
      terminal.tell(TerminalText.safe(e.problem(null, 0).toString()));
      return ExitStatus.FAILED;
    } catch (OutOfMemoryError e) {
      return fail("Java ran out of memory; give it more, as with POSTGAME_OPTS=-Xmx4g", terminal);
    }
  }

  /** Describing a command costs start-up time, so only those that may be needed are described. */
  private static List<String> commandsFor(List<String> args) {
    if (args.equals(List.of("--version"))) {
      return List.of();
    }
    return !args.isEmpty() && COMMANDS.contains(args.get(0)) ? args.subList(0, 1) : COMMANDS;
  }

  /** Returns the whole command line, with every command. */
  public static CommandLine commandLine(Terminal terminal) {
    return commandLine(terminal, COMMANDS, List.of("--help"));
  }

  private static CommandLine commandLine(
      Terminal terminal, List<String> commands, List<String> args) {
    CommandLine line = new CommandLine(new Main());
    line.getCommandSpec().version("Postgame " + Postgame.version());
    for (String name : commands) {
      Subcommand task = task(name);
      CommandLine command = new CommandLine(task);
      command
          .getCommandSpec()
          .usageMessage()
          .sortOptions(false)
          .abbreviateSynopsis(true)
          .footerHeading("%nExamples:%n")
          .longOptionsMaxWidth(26);
      // The games' many flags are left out too, unless help is wanted or a flag may be one of them.
      boolean plain =
          args.stream()
              .allMatch(
                  arg ->
                      !arg.startsWith("-")
                          || command.getCommandSpec().optionsMap().containsKey(arg));
      for (Object mixin : command.getMixins().values()) {
        if (!plain && mixin instanceof InputOptions inputs) {
          inputs.addSettings(command.getCommandSpec());
        }
      }
      line.addSubcommand(name, command);
    }
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                terminal.colour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
        .setOut(new PrintWriter(terminal.out()))
        .setErr(terminal.err());
  }

  private static Subcommand task(String name) {
    return switch (name) {
      case "analyze" -> new AnalyzeCommand();
      case "matches" -> new MatchesCommand();
      case "validate" -> new ValidateCommand();
      case "events" -> new EventsCommand();
      case "state" -> new StateCommand();
      case "fit" -> new FitCommand();
      case "mapping" -> new MappingCommand();
      case "convert" -> new ConvertCommand();
      case "generate" -> new GenerateCommand();
      case "import" -> new ImportCommand();
      case "query" -> new QueryCommand();
      case "export" -> new ExportCommand();
      case "remove" -> new RemoveCommand();
      case "standings" -> new StandingsCommand();
      case "compare" -> new CompareCommand();
      case "site" -> new SiteCommand();
      case "serve" -> new ServeCommand();
      default -> throw new IllegalArgumentException(name);
    };
  }

  private static int execute(CommandLine.ParseResult parsed, Terminal terminal) throws IOException {
    if (!parsed.hasSubcommand()) {
      parsed.commandSpec().commandLine().usage(terminal.err());
      return ExitStatus.WRONG_USAGE;
    }
    CommandLine.ParseResult command = parsed.subcommand();
    RepeatedFlags.refuseConflicts(command);
    int status = ((Subcommand) command.commandSpec().userObject()).run(terminal);
    UnusedFlags.noteAll(command, terminal);
    return status;
  }

  private static int wrongUsage(ParameterException e, Terminal terminal) {
    terminal.tell("postgame: " + TerminalText.safe(UsageMistake.explain(e, COMMANDS)));
    terminal.tell("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
    return ExitStatus.WRONG_USAGE;
  }

  private static int cannotWrite(IOException e, Terminal terminal) {
    if (Terminal.isClosedPipe(e)) {
      // The reader, such as head, has all that it wants.
      return 0;
    }
    return fail(
        "cannot write "
            + (e instanceof FileSystemException system ? system.getFile() : "the output")
            + ": "
            + IoFailures.reason(e),
        terminal);
  }

  private static int fail(String message, Terminal terminal) {
    terminal.tell(
        "postgame: " + message.lines().map(TerminalText::safe).collect(Collectors.joining("\n")));
    return ExitStatus.FAILED;
  }
}
