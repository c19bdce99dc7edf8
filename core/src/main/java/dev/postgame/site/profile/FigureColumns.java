package dev.postgame.site.profile;

import static dev.postgame.output.json.Json.each;

import dev.postgame.model.Column;
import dev.postgame.model.Table;
import dev.postgame.model.Total;
import dev.postgame.output.json.JsonValue;
import dev.postgame.output.json.ReportDecoder;
import dev.postgame.output.json.ReportEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The columns that add up, of all the tables met so far. */
final class FigureColumns {
  private final Predicate<Column> wanted;
  private final Map<String, Column> all = new LinkedHashMap<>();

  /** Nearly every table has the very list of columns that the one before had. */
  private List<Column> lastMet = List.of();

  private List<Column> lastChosen = List.of();

  FigureColumns(Predicate<Column> wanted) {
    this.wanted = wanted;
  }

  @SuppressWarnings("ReferenceEquality")
  List<Column> among(Table table) {
    if (table.columns() != lastMet) {
      lastMet = table.columns();
      lastChosen =
          lastMet.stream()
              .filter(column -> column.total() != Total.Simple.NONE && wanted.test(column))
              .toList();
      lastChosen.forEach(column -> all.putIfAbsent(column.key(), column));
    }
    return lastChosen;
  }

  Object state() {
    return each(all(), ReportEncoder::column);
  }

  void restore(JsonValue state) {
    state.each(ReportDecoder::column).forEach(column -> all.put(column.key(), column));
  }

  List<Column> all() {
    return List.copyOf(all.values());
  }
}
