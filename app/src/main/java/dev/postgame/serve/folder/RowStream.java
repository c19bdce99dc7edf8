package dev.postgame.serve.folder;

import static dev.postgame.output.json.Json.object;

import dev.postgame.library.RowReceiver;
import dev.postgame.library.store.LibraryException;
import dev.postgame.output.json.Json;
import dev.postgame.output.json.JsonValue;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A query's result as JSON Lines: the headings, the rows, and then how it ended. Each text starts
 * with a letter for its type, so that a number prints as it would without the app.
 */
public final class RowStream implements RowReceiver {
  private final Writer out;

  public RowStream(Writer out) {
    this.out = out;
  }

  @Override
  public void begin(List<Heading> headings) throws IOException {
    line(
        object(
            "headings",
            Json.each(headings, each -> List.of(each.name(), each.numeric(), each.json()))));
  }

  @Override
  public void row(List<@Nullable Object> values) throws IOException {
    line(changed(values, RowStream::marked));
  }

  @Override
  public void end() throws IOException {
    line(object());
  }

  public void fail(String message) throws IOException {
    line(object("error", message));
  }

  private void line(@Nullable Object value) throws IOException {
    out.write(Json.text(value) + "\n");
  }

  /** Returns whether the lines reached the result's end. */
  static boolean read(Supplier<@Nullable String> lines, RowReceiver to) throws IOException {
    for (String text = lines.get(); text != null; text = lines.get()) {
      JsonValue line = JsonValue.parse(text);
      if (line.plain() instanceof List<?> values) {
        to.row(each(values, RowStream::unmarked));
      } else if (line.get("headings").plain() != null) {
        to.begin(
            line.get("headings")
                .each(
                    each ->
                        new Heading(each.get(0).text(), each.get(1).flag(), each.get(2).flag())));
      } else if (line.get("error").plain() != null) {
        throw new LibraryException(line.get("error").text());
      } else {
        to.end();
        return true;
      }
    }
    return false;
  }

  private static Object marked(Object value) {
    if (value instanceof Boolean || value instanceof Long || value instanceof Integer) {
      return value;
    }
    return (value instanceof Double
            ? "d"
            : value instanceof Float ? "f" : value instanceof Number ? "n" : "s")
        + value;
  }

  private static Object unmarked(Object value) {
    if (!(value instanceof String text)) {
      return value;
    }
    return switch (text.charAt(0)) {
      case 'd' -> Double.valueOf(text.substring(1));
      case 'f' -> Float.valueOf(text.substring(1));
      case 'n' -> new BigDecimal(text.substring(1));
      default -> text.substring(1);
    };
  }

  private static @Nullable Object changed(@Nullable Object value, UnaryOperator<Object> change) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, @Nullable Object> fields = new LinkedHashMap<>();
      map.forEach((key, field) -> fields.put(key, changed(field, change)));
      return fields;
    }
    return value instanceof List<?> items
        ? each(items, change)
        : value == null ? null : change.apply(value);
  }

  private static List<@Nullable Object> each(List<?> items, UnaryOperator<Object> change) {
    List<@Nullable Object> all = new ArrayList<>();
    items.forEach(item -> all.add(changed(item, change)));
    return all;
  }
}
