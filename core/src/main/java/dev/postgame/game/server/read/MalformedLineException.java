package dev.postgame.game.server.read;

/**
 * A line that began as an event and did not go on as one. Its message holds nothing from the log.
 */
final class MalformedLineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  MalformedLineException(String missing) {
    super("the line is cut off or damaged: it lacks " + missing, null, false, false);
  }
}
