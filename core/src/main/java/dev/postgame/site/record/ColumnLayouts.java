package dev.postgame.site.record;

import static dev.postgame.output.json.Json.each;
import static java.util.Objects.requireNonNull;

import dev.postgame.model.Column;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import dev.postgame.table.ShortHash;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Each list of columns that a folder's tables have, once, under its hash. */
public final class ColumnLayouts {
  private final Map<String, List<Column>> byKey = new HashMap<>();
  private final Map<List<Column>, String> keys = new HashMap<>();

  String keyOf(List<Column> columns) {
    String key =
        keys.computeIfAbsent(
            columns,
            unused -> new ShortHash().addPlain(each(columns, ReportEncoder::column)).text());
    byKey.putIfAbsent(key, columns);
    return key;
  }

  List<Column> columns(String key) {
    return requireNonNull(byKey.get(key));
  }

  Object encode(Stream<String> wanted) {
    Map<String, Object> encoded = new TreeMap<>();
    wanted.forEach(
        key -> encoded.computeIfAbsent(key, unused -> each(columns(key), ReportEncoder::column)));
    return encoded;
  }

  void decode(JsonValue encoded) {
    byKey.putAll(encoded.fields(columns -> List.copyOf(columns.each(ReportDecoder::column))));
  }
}
