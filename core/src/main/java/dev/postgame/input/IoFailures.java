package dev.postgame.input;

import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Says why input or output failed, in words for people who are not programmers. */
public final class IoFailures {
  private IoFailures() {}

  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission was denied";
    }
    if (failure instanceof FileAlreadyExistsException) {
      return "a file is in the way of a folder";
    }
    if (failure instanceof EOFException) {
      return "it is cut off";
    }
    if (failure instanceof ZipException) {
      return "the archive is damaged or encrypted (" + failure.getMessage() + ")";
    }
    String reason =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return reason == null ? "the system gave no reason" : reason;
  }

  public static Problem unreadable(@Nullable String file, IOException failure) {
    return new Problem(
        file, null, Severity.ERROR, "unreadable", "cannot be read: " + reason(failure));
  }
}
