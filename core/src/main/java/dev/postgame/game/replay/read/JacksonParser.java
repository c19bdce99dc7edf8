package dev.postgame.game.replay.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;

/**
 * Parses any line. What it accepts is what the format means; {@link FastParser} only has to agree
 * with it.
 */
public final class JacksonParser {
  private JacksonParser() {}

  public static void parse(String line, StringTable symbols, FieldValues fields)
      throws JsonLine.NotAnObject {
    fields.clear();
    Map<String, Object> object = JsonLine.parse(line);
    object.forEach(
        (key, value) -> {
          EventField field = EventField.named(key);
          if (field != null && !set(field, value, symbols, fields)) {
            fields.setUnusable(field);
          }
        });
    if (fields.isOwnEvent()) {
      fields.attributes().clear();
      object.forEach(
          (key, value) -> {
            if (EventField.isAttribute(EventField.named(key))) {
              fields.attributes().put(key, JsonLine.plain(value));
            }
          });
    }
  }

  private static boolean set(
      EventField field, Object value, StringTable symbols, FieldValues fields) {
    Object usable =
        switch (field.form) {
          case NUMBER -> JsonLine.number(value);
          case FLAG -> JsonLine.flag(value);
          case TEXT, ID -> JsonLine.id(value);
          case IDS ->
              value instanceof List<?> items
                      && items.stream().allMatch(item -> JsonLine.id(item) != null)
                  ? items
                  : null;
        };
    if (usable instanceof Double number) {
      fields.setNumber(field, number);
    } else if (usable instanceof Boolean flag) {
      fields.setNumber(field, flag ? 1 : 0);
    } else if (field == EventField.TYPE && usable instanceof String text) {
      fields.setType(RecordType.of(text));
    } else if (usable instanceof String text) {
      fields.setSymbol(field, symbols.add(text));
    } else if (usable instanceof List<?> items) {
      fields.setAssists(items.stream().map(item -> requireNonNull(JsonLine.id(item))).toList());
    }
    return usable != null;
  }
}
