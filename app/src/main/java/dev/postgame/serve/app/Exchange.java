package dev.postgame.serve.app;

import dev.postgame.model.Problem;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a request's values, and answers in JSON. */
public final class Exchange {
  /** A step upwards, a control character, or a name that no disk takes. */
  private static final Pattern UNUSABLE =
      Pattern.compile("(^|[/\\\\])\\.\\.($|[/\\\\])|\\p{Cntrl}|[^/]{256}");

  private Exchange() {}

  /** Answers with strings, numbers, booleans, nulls, and lists and maps of those. */
  public static void answer(Context request, @Nullable Object value) {
    request.contentType(ContentType.JSON).result(Json.utf8(value));
  }

  /** Returns the body, which must be a JSON object. */
  public static JsonValue body(Context request) {
    try {
      JsonValue body = JsonValue.parse(request.bodyAsBytes());
      if (body.plain() instanceof Map) {
        return body;
      }
    } catch (UncheckedIOException | NullPointerException brokenOrEmpty) {
      // It is refused like any other that is no object.
    }
    throw Refusal.badRequest("the body must be a JSON object");
  }

  /** Returns a query parameter that must be there. */
  public static String parameter(Context request, String name) {
    String value = request.queryParam(name);
    if (value == null || value.isEmpty()) {
      throw Refusal.badRequest("the address lacks ?" + name + "=");
    }
    return value;
  }

  /** Returns a query parameter that is a whole number from 0 to {@code most}, if it is there. */
  public static long number(Context request, String name, long otherwise, long most) {
    String value = request.queryParam(name);
    if (value != null && !(value.matches("\\d{1,18}") && Long.parseLong(value) <= most)) {
      throw Refusal.badRequest(name + " must be a whole number from 0 to " + most);
    }
    return value == null ? otherwise : Long.parseLong(value);
  }

  /** Returns the file that a user's relative path names, and refuses one that leaves the folder. */
  public static Path within(Path folder, String relative) {
    try {
      Path file = folder.resolve(relative).normalize();
      if (file.startsWith(folder) && !file.equals(folder) && !UNUSABLE.matcher(relative).find()) {
        return file;
      }
    } catch (InvalidPathException notOnThisSystem) {
      // It is refused like any other.
    }
    throw Refusal.badRequest(Problem.quote(relative) + " cannot be used as a name here");
  }
}
