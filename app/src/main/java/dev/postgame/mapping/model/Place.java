package dev.postgame.mapping.model;

import dev.postgame.spi.InputException;

/** A line of a mapping file. */
public record Place(String file, int line) {
  public static final String CODE = "bad-mapping";

  /** Returns the error for a mistake here. */
  public InputException mistake(String message) {
    return new InputException(file, line, CODE, message);
  }
}
