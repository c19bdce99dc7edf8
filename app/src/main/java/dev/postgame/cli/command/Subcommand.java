package dev.postgame.cli.command;

import dev.postgame.cli.terminal.Terminal;
import java.io.IOException;

/** A command whose flags have been parsed. */
public interface Subcommand {
  /** Returns the exit status. */
  int run(Terminal terminal) throws IOException;
}
