package dev.postgame.cli.option;

import dev.postgame.cli.terminal.Terminal;
import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** Notes each flag that a command or its output had no use for. A run notes those of games. */
public final class UnusedFlags {
  private static final Set<String> WITHOUT_STATISTICS = Set.of("matches", "events", "state");

  private static final List<String> FOR_STATISTICS =
      List.of(
          "--assist-ms",
          "--trade-ms",
          "--kill-points",
          "--multi-kill-count",
          "--multi-kill-ms",
          "--streak-count",
          "--team-wipe-ms");

  private final ParseResult command;
  private final Terminal terminal;

  private UnusedFlags(ParseResult command, Terminal terminal) {
    this.command = command;
    this.terminal = terminal;
  }

  /** Follows the command's run, since what it read decides whether there were pictures. */
  public static void noteAll(ParseResult command, Terminal terminal) {
    UnusedFlags unused = new UnusedFlags(command, terminal);
    String name = command.commandSpec().name();
    if (WITHOUT_STATISTICS.contains(name)
        || (name.equals("validate") && !command.hasMatchedOption("--json"))) {
      unused.note(FOR_STATISTICS, "it is for statistics, which " + name + " does not print");
    }
    if (name.equals("analyze")
        && Stream.of("--summary", "-o", "--open").noneMatch(command::hasMatchedOption)) {
      unused.note(List.of("--by"), "it splits the balance tables, which --summary prints");
    }
    for (CommandSpec mixin : command.commandSpec().mixins().values()) {
      if (mixin.userObject() instanceof FormatOptions formats) {
        formats.noteUnused(unused);
      } else if (mixin.userObject() instanceof OutputOptions outputs) {
        outputs.noteUnused(unused);
      }
    }
  }

  /** Notes those of the flags that were given. */
  void note(List<String> flags, String reason) {
    for (String flag : flags) {
      if (command.hasMatchedOption(flag)) {
        String message = flag + " changes nothing: " + reason;
        terminal.tell(new Problem(null, null, Severity.NOTE, "unused-flag", message).toString());
      }
    }
  }
}
