package dev.postgame.game.replay.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.NumberInput;
import dev.postgame.input.InputLimits;
import dev.postgame.spi.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses one line with Jackson into maps, lists, strings, booleans and numbers, and reads those
 * leniently.
 */
public final class JsonLine {
  /** A JSON number, kept as it was written so that a 64-bit id stays exact. */
  record Numeral(String text) {
    /**
     * Returns a long or a double; or the text, where either would lose digits of a whole number.
     */
    Object value() {
      if (text.indexOf('.') < 0 && text.indexOf('e') < 0 && text.indexOf('E') < 0) {
        boolean negative = text.startsWith("-");
        return NumberInput.inLongRange(text.substring(negative ? 1 : 0), negative)
            ? Long.valueOf(text)
            : text;
      }
      double number = NumberInput.parseDouble(text, true);
      return Double.isFinite(number) ? number : text;
    }

    /** Returns the digits of a whole number, however it is written, or else null. */
    @Nullable String digits() {
      Matcher whole = WHOLE.matcher(text);
      if (whole.matches()) {
        return whole.group(1);
      }
      if (!SCALED.matcher(text).matches()) {
        return null;
      }
      BigDecimal number = new BigDecimal(text).stripTrailingZeros();
      return number.scale() <= 0 ? number.toPlainString() : null;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** The line is not one JSON object. The message says why. */
  public static final class NotAnObject extends Exception {
    private static final long serialVersionUID = 1;

    final boolean pastLimit;

    NotAnObject(String message, boolean pastLimit) {
      super(message, null, false, false);
      this.pastLimit = pastLimit;
    }
  }

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(InputLimits.NESTING)
                  .maxNumberLength(InputLimits.LINE_BYTES)
                  .maxNameLength(InputLimits.LINE_BYTES)
                  .build())
          .build();
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d++(\\.\\d++)?([eE][-+]?\\d++)?");
  private static final Pattern WHOLE = Pattern.compile("(-?\\d++)(\\.0++)?");
  private static final Pattern SCALED = Pattern.compile("[-\\d.]{1,100}+[eE][-+]?\\d{1,3}");

  private JsonLine() {}

  public static Map<String, Object> parse(String line) throws NotAnObject {
    if (!line.stripLeading().startsWith("{")) {
      throw new NotAnObject("the line is not a JSON object", false);
    }
    try (JsonParser parser = JSON.createParser(line)) {
      parser.nextToken();
      Map<String, Object> object = object(parser);
      if (parser.nextToken() != null) {
        throw new NotAnObject("the line holds more than one JSON value", false);
      }
      return object;
    } catch (StreamConstraintsException e) {
      throw new NotAnObject("the line is nested more than " + InputLimits.NESTING + " deep", true);
    } catch (JsonProcessingException e) {
      boolean cutOff = e.getOriginalMessage().contains("end-of-input");
      String where =
          e.getLocation() == null ? "" : " near column " + (e.getLocation().getCharOffset() + 1);
      throw new NotAnObject(
          cutOff
              ? "the line is cut off before its JSON ends"
              : "the line is not valid JSON" + where,
          false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a finite number, even one in quotes, or else null. */
  public static @Nullable Double number(@Nullable Object value) {
    String text =
        value instanceof Numeral || value instanceof String ? value.toString().strip() : "";
    double number = NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    return Double.isFinite(number) ? number : null;
  }

  /** Returns a string, or a whole number's digits, or else null. */
  public static @Nullable String id(@Nullable Object value) {
    String id =
        value instanceof String text
            ? text
            : value instanceof Numeral numeral ? numeral.digits() : null;
    return id == null || id.codePointCount(0, id.length()) > Limits.NAME_CHARS ? null : id;
  }

  /** Returns a value with ordinary numbers in it, as an event's attributes hold them. */
  public static Object plain(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(item -> item == null ? null : plain(item)).toList();
    }
    if (value instanceof Map<?, ?> object) {
      Map<Object, Object> plain = new LinkedHashMap<>();
      object.forEach((key, item) -> plain.put(key, plain(item)));
      return Collections.unmodifiableMap(plain);
    }
    return value instanceof Numeral numeral ? numeral.value() : value;
  }

  /** Returns a boolean, even as 0 or 1 or in quotes, or else null. */
  static @Nullable Boolean flag(Object value) {
    return switch (value.toString().toLowerCase(Locale.ROOT)) {
      case "true", "1" -> true;
      case "false", "0" -> false;
      default -> null;
    };
  }

  /** Leaves out the keys whose value is null. */
  private static Map<String, Object> object(JsonParser parser) throws IOException {
    Map<String, Object> object = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = parser.currentName();
      parser.nextToken();
      Object value = value(parser);
      object.compute(key, (unused, earlier) -> value);
    }
    return object;
  }

  private static @Nullable Object value(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser);
      case START_ARRAY -> {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser));
        }
        yield items;
      }
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Numeral(parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      default -> null;
    };
  }
}
