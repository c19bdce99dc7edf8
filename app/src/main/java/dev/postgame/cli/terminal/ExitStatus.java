package dev.postgame.cli.terminal;

/** The statuses of a command that did not succeed. */
public final class ExitStatus {
  public static final int FAILED = 1;
  public static final int WRONG_USAGE = 2;

  private ExitStatus() {}
}
