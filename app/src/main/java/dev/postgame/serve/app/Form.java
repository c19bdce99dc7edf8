package dev.postgame.serve.app;

import dev.postgame.model.Problem;
import dev.postgame.output.json.JsonValue;
import io.javalin.http.Context;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values that a page has posted as a JSON object. One of the wrong kind is refused. */
public final class Form {
  private final JsonValue body;

  private Form(JsonValue body) {
    this.body = body;
  }

  public static Form of(Context request) {
    return new Form(Exchange.body(request));
  }

  /** Returns a text that must be there, exactly as it was given. */
  public String text(String name) {
    String text = textOrNull(name);
    if (text == null) {
      throw Refusal.badRequest("the " + name + " must not be empty");
    }
    return text;
  }

  /** A blank text counts as none. */
  public @Nullable String textOrNull(String name) {
    Object value = body.get(name).plain();
    if (value != null && !(value instanceof String)) {
      throw Refusal.badRequest("the " + name + " must be text");
    }
    return value instanceof String text && !text.isBlank() ? text : null;
  }

  public boolean flag(String name) {
    Object value = body.get(name).plain();
    if (value != null && !(value instanceof Boolean)) {
      throw Refusal.badRequest(name + " must be true or false");
    }
    return Objects.equals(value, true);
  }

  /** Returns the constant that a text names in lower case. */
  public <E extends Enum<E>> E oneOf(String name, Class<E> type) {
    String text = text(name);
    return EnumSet.allOf(type).stream()
        .filter(constant -> constant.name().toLowerCase(Locale.ROOT).equals(text))
        .findFirst()
        .orElseThrow(() -> Refusal.badRequest("the " + name + " cannot be " + Problem.quote(text)));
  }
}
