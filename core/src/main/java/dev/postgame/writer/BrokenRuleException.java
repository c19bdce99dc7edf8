package dev.postgame.writer;

/** A game did what the spi forbids. The message says what. */
public final class BrokenRuleException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  BrokenRuleException(String message) {
    super(message);
  }
}
