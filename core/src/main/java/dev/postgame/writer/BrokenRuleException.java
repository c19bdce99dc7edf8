package dev.postgame.writer;

import org.jspecify.annotations.Nullable;

/** A game did what the spi forbids. The message says what. */
public final class BrokenRuleException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BrokenRuleException(String message) {
    super(message);
  }

  /** Returns a value from a game, which may be null whatever its type says. */
  public static <T> T present(@Nullable T value, String what) {
    if (value == null) {
      throw new BrokenRuleException(what + " is null");
    }
    return value;
  }
}
