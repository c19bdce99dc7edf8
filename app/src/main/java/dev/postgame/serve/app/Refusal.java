package dev.postgame.serve.app;

import dev.postgame.input.IoFailures;
import dev.postgame.library.store.LibraryException;
import dev.postgame.spi.InputException;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.CancellationException;

/** Ends a request with a status, and a message for the user. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final HttpStatus status;

  public Refusal(HttpStatus status, String message) {
    super(message);
    this.status = status;
  }

  public static Refusal badRequest(String message) {
    return new Refusal(HttpStatus.BAD_REQUEST, message);
  }

  public static Refusal notFound(String message) {
    return new Refusal(HttpStatus.NOT_FOUND, message);
  }

  /** Puts any failure into words. One that is nobody's mistake but the program's has status 500. */
  public static Refusal of(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof InputException input) {
      return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, input.problem(null, 0).toString());
    }
    if (failure instanceof LibraryException) {
      return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(failure.getMessage()));
    }
    if (failure instanceof CancellationException) {
      return new Refusal(HttpStatus.CONFLICT, "it was cancelled");
    }
    if (failure instanceof HttpResponseException http) {
      return new Refusal(HttpStatus.forStatus(http.getStatus()), String.valueOf(http.getMessage()));
    }
    if (failure instanceof OutOfMemoryError) {
      return new Refusal(
          HttpStatus.INSUFFICIENT_STORAGE,
          "Java ran out of memory; give it more, as with POSTGAME_OPTS=-Xmx4g");
    }
    if ((failure instanceof UncheckedIOException ? failure.getCause() : failure)
        instanceof IOException io) {
      return new Refusal(
          HttpStatus.INSUFFICIENT_STORAGE,
          (io instanceof FileSystemException system ? system.getFile() : "a file")
              + " could not be read or written: "
              + IoFailures.reason(io));
    }
    return new Refusal(HttpStatus.INTERNAL_SERVER_ERROR, "Postgame has a bug: " + failure);
  }

  public HttpStatus status() {
    return status;
  }
}
