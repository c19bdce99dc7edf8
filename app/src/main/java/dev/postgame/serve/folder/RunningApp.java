package dev.postgame.serve.folder;

import static dev.postgame.output.json.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.postgame.library.RowReceiver;
import dev.postgame.library.store.LibraryException;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The app that has a library open, as another command reaches it.
 *
 * @param address with the token
 * @param ownerKey lets its holder name any path on this computer, which the token alone does not
 */
public record RunningApp(Path library, URI address, String ownerKey) {
  public static final String KEY_HEADER = "Postgame-Owner";
  public static final String OPEN = "/app/owner/open";
  public static final String IMPORT = "/app/owner/import";
  public static final String QUERY = "/app/owner/query";

  private static final int POLL_MS = 100;

  /** Has it import and watch these paths, and does not wait for that. */
  public void open(List<Path> paths) {
    call(OPEN, naming(paths));
  }

  /** Has it import these paths, and returns the result of that task. */
  public JsonValue add(List<Path> paths, Consumer<JsonValue> onProgress) {
    JsonValue task = call(IMPORT, naming(paths));
    while (task.get("state").text().equals("running")) {
      onProgress.accept(task);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MS));
      task = call("/app/tasks/" + task.get("id").text(), null);
    }
    requireNoError(task);
    return task.get("result");
  }

  public void query(String sql, RowReceiver out) throws IOException {
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(send(QUERY, object("sql", sql)), UTF_8))) {
      if (!RowStream.read(() -> line(lines), out)) {
        throw unreachable();
      }
    }
  }

  /** Returns the failure of a command that cannot work through the app. */
  public LibraryException inTheWay(String otherwise) {
    return new LibraryException(
        "the Postgame app has the library "
            + library
            + " open. Press Quit on its page, and run this again"
            + otherwise
            + ".\nThis opens its page: postgame serve --db \""
            + library
            + "\"");
  }

  private static Object naming(List<Path> paths) {
    return object("paths", Json.each(paths, path -> path.toAbsolutePath().toString()));
  }

  private @Nullable String line(BufferedReader lines) {
    try {
      return lines.readLine();
    } catch (IOException e) {
      throw unreachable();
    }
  }

  private JsonValue call(String route, @Nullable Object body) {
    try (InputStream in = send(route, body)) {
      return new JsonValue(Json.read(in));
    } catch (IOException e) {
      throw unreachable();
    }
  }

  /** Posts a body, or gets if there is none. */
  private InputStream send(String route, @Nullable Object body) {
    try {
      HttpURLConnection http =
          (HttpURLConnection)
              address
                  .resolve(route + "?" + address.getRawQuery())
                  .toURL()
                  .openConnection(Proxy.NO_PROXY);
      http.setRequestProperty("Accept", "application/json");
      http.setRequestProperty(KEY_HEADER, ownerKey);
      if (body != null) {
        http.setRequestProperty("Content-Type", "application/json");
        http.setDoOutput(true);
        http.getOutputStream().write(Json.utf8(body));
      }
      if (http.getResponseCode() != HttpURLConnection.HTTP_OK && http.getErrorStream() != null) {
        requireNoError(new JsonValue(Json.read(http.getErrorStream())));
      }
      return http.getInputStream();
    } catch (IOException e) {
      throw unreachable();
    }
  }

  private static void requireNoError(JsonValue answer) {
    String error = answer.get("error").textOrNull();
    if (error != null) {
      throw new LibraryException(error);
    }
  }

  private LibraryException unreachable() {
    return new LibraryException(
        "the Postgame app that has the library "
            + library
            + " open stopped answering at "
            + address.getAuthority()
            + "; run this again once it has quit");
  }
}
