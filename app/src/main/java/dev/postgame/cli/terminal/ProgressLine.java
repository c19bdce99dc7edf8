package dev.postgame.cli.terminal;

import dev.postgame.Progress;
import dev.postgame.report.NumberText;
import java.util.function.Supplier;

/** Shows progress on standard error, once work has taken a second and if that is a terminal. */
public final class ProgressLine implements AutoCloseable {
  static final int WIDTH = 39;

  private static final int FIRST_MS = 1000;
  private static final int EVERY_MS = 200;

  private final Terminal terminal;
  private final Supplier<String> text;
  private final Thread thread = new Thread(this::show, "progress");
  private boolean shown;
  private boolean closed;

  public ProgressLine(Terminal terminal, Supplier<String> text) {
    this.terminal = terminal;
    this.text = text;
    if (terminal.live()) {
      thread.setDaemon(true);
      thread.start();
    }
  }

  public static ProgressLine of(Terminal terminal, Progress progress) {
    return new ProgressLine(
        terminal, () -> reading(progress.readBytes(), progress.totalBytes(), progress.matches()));
  }

  public static String reading(long readBytes, long totalBytes, long matches) {
    return "Reading: "
        + (totalBytes == 0
            ? readBytes / 1_000_000 + " MB"
            : Math.min(99, readBytes * 100 / totalBytes) + "%")
        + (matches == 0 ? "" : ", " + NumberText.counted(matches, "match", "matches"));
  }

  private void show() {
    try {
      Thread.sleep(FIRST_MS);
      while (draw(text.get())) {
        Thread.sleep(EVERY_MS);
      }
    } catch (InterruptedException done) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * Leaves the cursor at the start of the line, so that results on the same terminal write over it.
   */
  private boolean draw(String line) {
    synchronized (terminal.err()) {
      if (!closed) {
        shown = true;
        terminal.err().print("\r" + line + " ".repeat(Math.max(0, WIDTH - line.length())) + "\r");
        terminal.err().flush();
      }
      return !closed;
    }
  }

  @Override
  public void close() {
    synchronized (terminal.err()) {
      if (shown) {
        draw("");
      }
      closed = true;
    }
    thread.interrupt();
  }
}
