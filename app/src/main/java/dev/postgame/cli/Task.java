package dev.postgame.cli;

import java.io.IOException;

/** A command whose flags have been parsed. */
interface Task {
  /** Returns the exit status. */
  int run(Terminal terminal) throws IOException;
}
