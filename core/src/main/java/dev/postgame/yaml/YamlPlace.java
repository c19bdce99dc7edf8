package dev.postgame.yaml;

import dev.postgame.spi.InputException;

/** A line of a file, with the code that a mistake in that file has. */
public record YamlPlace(String file, int line, String code) {
  YamlPlace atLine(int other) {
    return new YamlPlace(file, other, code);
  }

  /** Returns the error for a mistake here. */
  public InputException mistake(String message) {
    return new InputException(file, line, code, message);
  }
}
