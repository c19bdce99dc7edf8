package dev.postgame.cli.terminal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** Opens a page in the user's browser. */
public final class Browser {
  private static final int WAIT_SECONDS = 2;

  private Browser() {}

  /** Returns whether a program took the page. */
  public static boolean open(Path page) {
    return open(page.toAbsolutePath().toString());
  }

  /** Likewise for a file's path or an address. */
  public static boolean open(String page) {
    List<String> command = new ArrayList<>(opener());
    command.add(page);
    try {
      Process process =
          new ProcessBuilder(command)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      return !process.waitFor(WAIT_SECONDS, TimeUnit.SECONDS) || process.exitValue() == 0;
    } catch (IOException noSuchProgram) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private static List<String> opener() {
    String chosen = System.getenv("BROWSER");
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    if (chosen != null && !chosen.isBlank()) {
      return List.of(chosen);
    }
    return system.startsWith("windows")
        ? List.of("rundll32", "url.dll,FileProtocolHandler")
        : List.of(system.startsWith("mac") ? "open" : "xdg-open");
  }
}
