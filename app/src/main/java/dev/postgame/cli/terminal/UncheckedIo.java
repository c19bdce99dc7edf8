package dev.postgame.cli.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Lets a callback that may not throw do input and output. */
public final class UncheckedIo {
  public interface Action {
    void run() throws IOException;
  }

  private UncheckedIo() {}

  public static void unchecked(Action action) {
    try {
      action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
