package dev.postgame.cli.terminal;

/**
 * Something that cannot be done as asked. Its message is for the user, and the exit status is 1.
 */
public final class CommandException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public CommandException(String message) {
    super(message);
  }
}
