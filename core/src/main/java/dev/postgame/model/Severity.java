package dev.postgame.model;

import java.util.Locale;

/** How much a {@link Problem} matters. */
public enum Severity {
  /** An input could not be analyzed. */
  ERROR,
  /** The analysis went on, but its result may differ from what happened. */
  WARNING,
  /** Worth knowing, and no fault. */
  NOTE;

  /** Returns the name used in output, such as {@code warning}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
