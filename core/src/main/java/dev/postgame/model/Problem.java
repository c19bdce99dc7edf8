package dev.postgame.model;

import org.jspecify.annotations.Nullable;

/**
 * Something found in the input, and what was done about it.
 *
 * @param file relative to the path given, or null if no one file is concerned
 * @param line counted from 1, or null if no one line is concerned
 * @param code a stable name for the kind of problem, such as {@code off-map}
 */
public record Problem(
    @Nullable String file, @Nullable Long line, Severity severity, String code, String message) {

  /** Returns the problem as {@code file:line: severity: message [code]}. */
  @Override
  public String toString() {
    String place = file == null ? "" : file + (line == null ? "" : ":" + line) + ": ";
    return place + severity.key() + ": " + message + " [" + code + "]";
  }
}
