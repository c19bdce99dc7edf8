package dev.postgame.cli;

/**
 * Something that cannot be done as asked. Its message is for the user, and the exit status is 1.
 */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
