package dev.postgame.output.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.postgame.report.NumberText;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes plain values as JSON, and reads them back. */
public final class Json {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .build();

  private Json() {}

  /** Returns a generator that writes with no white space, and never closes the writer. */
  public static JsonGenerator compact(Writer out) throws IOException {
    return FACTORY.createGenerator(out).setRootValueSeparator(null);
  }

  /** Returns one that indents, except within {@link #rows}. */
  static JsonGenerator indented(Writer out) throws IOException {
    return compact(out).setPrettyPrinter(new Indentation());
  }

  /**
   * Writes a string, number or boolean, a list or map of those, or null. Anything else is written
   * as its text.
   */
  public static void value(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Long || value instanceof Integer) {
      json.writeNumber(((Number) value).longValue());
    } else if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Double number && number == (int) number.doubleValue()) {
      json.writeNumber(number.intValue());
    } else if (value == null
        || (value instanceof Number number && !Double.isFinite(number.doubleValue()))) {
      json.writeNull();
    } else if (value instanceof BigDecimal || value instanceof BigInteger) {
      json.writeNumber(value.toString());
    } else if (value instanceof Number number) {
      json.writeNumber(NumberText.exact(number));
    } else if (value instanceof Boolean flag) {
      json.writeBoolean(flag);
    } else if (value instanceof int[] numbers) {
      json.writeArray(numbers, 0, numbers.length);
    } else if (value instanceof float[] numbers) {
      floats(json, numbers);
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        value(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> item : map.entrySet()) {
        field(json, String.valueOf(item.getKey()), item.getValue());
      }
      json.writeEndObject();
    } else {
      json.writeString(value.toString());
    }
  }

  static void field(JsonGenerator json, String key, @Nullable Object value) throws IOException {
    json.writeFieldName(key);
    value(json, value);
  }

  private static void floats(JsonGenerator json, float[] numbers) throws IOException {
    json.writeStartArray();
    float last = 0;
    String lastText = "";
    for (float number : numbers) {
      if (number == (int) number) {
        json.writeNumber((int) number);
      } else {
        // A heatmap's weights come in runs.
        lastText = number == last ? lastText : NumberOutput.toString(number, true);
        last = number;
        json.writeNumber(lastText);
      }
    }
    json.writeEndArray();
  }

  /** Returns a value as JSON on one line. */
  public static String text(@Nullable Object value) {
    StringWriter out = new StringWriter();
    try (JsonGenerator json = compact(out)) {
      value(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  /** Returns a value as JSON in UTF-8. */
  public static byte[] utf8(@Nullable Object value) {
    ByteArrayBuilder out = new ByteArrayBuilder();
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      value(json, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** Returns an object with these keys and values, in turn. */
  public static Map<String, @Nullable Object> object(@Nullable Object... keysAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
    }
    return object;
  }

  public static <T> List<?> each(List<T> items, Function<T, ?> change) {
    List<Object> changed = new ArrayList<>(items.size());
    for (T item : items) {
      changed.add(change.apply(item));
    }
    return changed;
  }

  /** Like {@link #each}, for a list so long that its changed items should not all be in memory. */
  static <T> List<?> eachOnDemand(List<T> items, Function<T, ?> change) {
    return new AbstractList<Object>() {
      @Override
      public Object get(int index) {
        return change.apply(items.get(index));
      }

      @Override
      public int size() {
        return items.size();
      }
    };
  }

  /**
   * Reads what {@link #value} wrote, as maps, lists, strings, longs, doubles, booleans and nulls.
   */
  public static @Nullable Object read(Reader in) throws IOException {
    try (JsonParser json = FACTORY.createParser(in)) {
      json.nextToken();
      return read(json);
    }
  }

  /** As above, from UTF-8. */
  public static @Nullable Object read(InputStream in) throws IOException {
    try (JsonParser json = FACTORY.createParser(in)) {
      json.nextToken();
      return read(json);
    }
  }

  static @Nullable Object read(byte[] utf8) throws IOException {
    try (JsonParser json = FACTORY.createParser(utf8)) {
      json.nextToken();
      return read(json);
    }
  }

  private static @Nullable Object read(JsonParser json) throws IOException {
    if (json.isExpectedStartObjectToken()) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        json.nextToken();
        object.put(key, read(json));
      }
      return object;
    }
    if (json.isExpectedStartArrayToken()) {
      List<@Nullable Object> items = new ArrayList<>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(json));
      }
      return items;
    }
    return switch (json.currentToken()) {
      case VALUE_NUMBER_INT ->
          json.getNumberType() == JsonParser.NumberType.BIG_INTEGER
              ? json.getDecimalValue()
              : (Object) json.getLongValue();
      case VALUE_NUMBER_FLOAT -> Double.valueOf(json.getDoubleValue());
      case VALUE_TRUE, VALUE_FALSE -> Boolean.valueOf(json.getBooleanValue());
      default -> json.getValueAsString();
    };
  }

  /** Writes the fields of one item. */
  interface Fields<T> {
    void write(JsonGenerator json, T item) throws IOException;
  }

  /** Writes an array with an object for each item, each on one line. */
  static <T> void rows(JsonGenerator json, String key, List<T> items, Fields<T> fields)
      throws IOException {
    json.writeArrayFieldStart(key);
    for (T item : items) {
      json.writeStartObject();
      PrettyPrinter indentation = json.getPrettyPrinter();
      json.setPrettyPrinter(null);
      fields.write(json, item);
      json.writeEndObject();
      json.setPrettyPrinter(indentation);
      if (indentation instanceof Indentation lines) {
        lines.leaveRow();
      }
    }
    json.writeEndArray();
  }

  private static final class Indentation extends DefaultPrettyPrinter {
    private static final long serialVersionUID = 1;

    Indentation() {
      super(
          Separators.createDefaultInstance()
              .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
              .withObjectEmptySeparator("")
              .withArrayEmptySeparator(""));
      indentObjectsWith(new DefaultIndenter("  ", "\n"));
      indentArraysWith(new DefaultIndenter("  ", "\n"));
    }

    /** Takes the place of the end of an object that was closed without this printer. */
    void leaveRow() {
      _nesting--;
    }
  }
}
