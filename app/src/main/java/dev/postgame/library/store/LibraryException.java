package dev.postgame.library.store;

import java.nio.file.Path;
import java.sql.SQLException;

/** The library cannot do as it was asked. The message is for the user. */
public final class LibraryException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public LibraryException(String message) {
    super(message);
  }

  /** Puts a failure of the database into plain words. */
  public static LibraryException of(Path file, SQLException failure) {
    String message = messageOf(failure);
    if (message.contains("Could not set lock")
        || message.contains("another process")
        || message.contains("already open in")) {
      return new LibraryException(
          "the library "
              + file
              + " is in use by another program; try again when that has finished or is closed");
    }
    if (message.contains("No space left")
        || message.contains("not enough space")
        || message.contains("File too large")) {
      return new LibraryException(
          "the disk is full. "
              + file
              + " holds only whole matches; make room and run the same command again");
    }
    return new LibraryException("the library " + file + " failed: " + message);
  }

  public static String messageOf(SQLException failure) {
    return String.valueOf(failure.getMessage())
        .replaceFirst("(?s)^.*?closed pending query result\\s*Error: ", "")
        .replace("java.sql.SQLException: ", "");
  }
}
