package dev.postgame.output.json;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value from {@link Json#read}, taken as the type that it must have. One of another type throws.
 */
public record JsonValue(@Nullable Object plain) {
  public JsonValue get(String key) {
    return new JsonValue(((Map<?, ?>) requireNonNull(plain)).get(key));
  }

  public static JsonValue parse(String json) {
    try {
      return new JsonValue(Json.read(new StringReader(json)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static JsonValue parse(byte[] utf8) {
    try {
      return new JsonValue(Json.read(utf8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public JsonValue get(int index) {
    return new JsonValue(items().get(index));
  }

  int size() {
    return items().size();
  }

  public <T> List<T> each(Function<JsonValue, T> read) {
    List<T> all = new ArrayList<>(size());
    for (Object item : items()) {
      all.add(read.apply(new JsonValue(item)));
    }
    return Collections.unmodifiableList(all);
  }

  public <T> Map<String, T> fields(Function<JsonValue, T> read) {
    Map<String, T> fields = new LinkedHashMap<>();
    ((Map<?, ?>) requireNonNull(plain))
        .forEach((key, value) -> fields.put(key.toString(), read.apply(new JsonValue(value))));
    return fields;
  }

  public <T> @Nullable T orNull(Function<JsonValue, T> read) {
    return plain == null ? null : read.apply(this);
  }

  public String text() {
    return (String) requireNonNull(plain);
  }

  public @Nullable String textOrNull() {
    return (String) plain;
  }

  public long whole() {
    return ((Number) requireNonNull(plain)).longValue();
  }

  public double number() {
    return ((Number) requireNonNull(plain)).doubleValue();
  }

  public boolean flag() {
    return (Boolean) requireNonNull(plain);
  }

  <E extends Enum<E>> E constant(Class<E> type) {
    return Enum.valueOf(type, text().toUpperCase(Locale.ROOT));
  }

  private List<?> items() {
    return (List<?>) requireNonNull(plain);
  }
}
