package dev.postgame.spi;

import static java.util.Objects.requireNonNull;

import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import org.jspecify.annotations.Nullable;

/** Input that cannot be read on. It stops the job that met it, and is reported as an error. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final @Nullable String file;
  private final long line;
  private final String code;

  /** Line 0 means the file as a whole; a null file means the one being read. */
  public InputException(@Nullable String file, long line, String code, String message) {
    super(message);
    this.file = file;
    this.line = line;
    this.code = requireNonNull(code, "a problem's code is null");
  }

  /** Returns the refusal of input that is past a limit. */
  public static InputException limit(@Nullable String file, long line, String message) {
    return new InputException(file, line, "limit", message);
  }

  /**
   * Returns the error to report, placed at the given file and line if it has no place of its own.
   */
  public Problem problem(@Nullable String currentFile, long currentLine) {
    long at = line > 0 ? line : currentLine;
    return new Problem(
        file == null ? currentFile : file,
        at > 0 ? at : null,
        Severity.ERROR,
        code,
        String.valueOf(getMessage()));
  }
}
