package dev.postgame.input;

import dev.postgame.model.Problem;
import dev.postgame.model.Severity;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Set;
import java.util.zip.ZipException;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.jspecify.annotations.Nullable;

/** Says why input or output failed, in words for people who are not programmers. */
public final class IoFailures {
  /** How Commons Compress says that tar or bzip2 ends too soon. */
  private static final Set<String> CUT_OFF =
      Set.of("Truncated TAR archive", "Unexpected end of stream");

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
    if (isCutOff(failure)) {
      return "it is cut off";
    }
    if ("Checksum verification failed.".equals(failure.getMessage())) {
      return "it is damaged: its content fails the archive's checksum (CRC)";
    }
    if (failure instanceof PasswordRequiredException) {
      return "it is encrypted; unpack it first";
    }
    if (failure instanceof MemoryLimitException) {
      return "unpacking it takes more memory than Java has; give it more, as with POSTGAME_OPTS=-Xmx4g";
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

  /** Says that the temporary folder failed, and how to choose another. */
  public static String temporaryFolder(IOException failure) {
    return "the temporary folder "
        + System.getProperty("java.io.tmpdir")
        + " cannot be written to ("
        + reason(failure)
        + "); make room there, or choose another with POSTGAME_OPTS=-Djava.io.tmpdir=FOLDER";
  }

  static boolean isCutOff(IOException failure) {
    return failure instanceof EOFException
        || CUT_OFF.contains(String.valueOf(failure.getMessage()));
  }

  static IOException damaged(RuntimeException cause) {
    return new IOException("the archive is damaged", cause);
  }

  public static Problem passedOver(String file, String reason) {
    return new Problem(file, null, Severity.NOTE, "passed-over", "passed over: " + reason);
  }
}
