package dev.postgame.cli.launch;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/**
 * Ends the process if Java's own shutdown does not. On Windows, drawing a picture starts AWT, whose
 * shutdown hook has been seen to wait for ever.
 */
public final class ExitDeadline {
  private static final Duration PATIENCE = Duration.ofSeconds(15);

  private ExitDeadline() {}

  /** Comes after all work is done and stored. */
  public static void set(int status) {
    TimerTask halt =
        new TimerTask() {
          @Override
          public void run() {
            Runtime.getRuntime().halt(status);
          }
        };
    new Timer("exit deadline", true).schedule(halt, PATIENCE.toMillis());
  }
}
