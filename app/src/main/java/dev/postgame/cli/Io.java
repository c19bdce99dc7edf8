package dev.postgame.cli;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Lets a callback that may not throw do input and output. */
final class Io {
  interface Action {
    void run() throws IOException;
  }

  private Io() {}

  static void unchecked(Action action) {
    try {
      action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
